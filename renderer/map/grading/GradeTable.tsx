import { ArrowDown, ArrowUp, Download, FolderOpen } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Grade } from '../../../core/coach/grade'
import { describeGradeReason } from '../../../core/text/describe'
import { reportSave } from '../../model/report-save'
import { call } from '../../platform/bridge'
import { useLanguage, useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'

const COLUMNS = ['file', 'author', 'status', 'cost', 'firstLoss', 'ignored', 'assisted'] as const
const RANK: Record<Grade['status'], number> = {
  optimal: 0,
  reached: 1,
  unfinished: 2,
  'wrong-map': 3,
  unreadable: 4,
}

export interface Order {
  column: (typeof COLUMNS)[number]
  descending: boolean
}

/** The rows' numbers in order. Empty cells go last either way. */
function sortedRows(grades: Grade[], { column, descending }: Order, language: string): number[] {
  const collator = new Intl.Collator(language, { numeric: true })
  const keys = grades.map((grade) => (column === 'status' ? RANK[grade.status] : grade[column]))
  return [...grades.keys()].sort((a, b) => {
    if (keys[a] === null || keys[b] === null) return Number(keys[a] === null) - Number(keys[b] === null)
    return (descending ? -1 : 1) * collator.compare(String(keys[a]), String(keys[b]))
  })
}

interface Props {
  folder: string
  grades: Grade[]
  order: Order
  /** Gets the focus back on returning from its replay. */
  lastOpened: Grade | null
  onSort(this: void, order: Order): void
  onOpen(this: void, grade: Grade): void
}

export function GradeTable({ folder, grades, order, lastOpened, onSort, onOpen }: Props): ReactElement {
  const t = useT()
  const rows = sortedRows(grades, order, useLanguage())
  const countOf = (status: Grade['status']): number =>
    grades.filter((grade) => grade.status === status).length
  const summary = {
    count: grades.length,
    optimal: countOf('optimal'),
    reached: countOf('reached'),
    best: grades.at(0)?.best,
  }
  const Arrow = order.descending ? ArrowDown : ArrowUp
  return (
    <main className="page">
      <div className="page-heading">
        <div>
          <h2>{t('grading.title', { folder })}</h2>
          <p className="muted">{grades.length > 0 ? t('grading.summary', summary) : t('grading.none')}</p>
        </div>
        <CommandButton id="grade" icon={FolderOpen} text={t('grading.another')} />
        <button
          className="primary"
          data-testid="export-csv"
          onClick={() => void call('saveGrades', rows).then(reportSave)}
        >
          <Download />
          {t('grading.export')}
        </button>
      </div>
      <table className="grades" data-testid="grades">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th
                key={column}
                aria-sort={
                  column === order.column ? (order.descending ? 'descending' : 'ascending') : undefined
                }
              >
                <button
                  className="quiet"
                  onClick={() => onSort({ column, descending: column === order.column && !order.descending })}
                >
                  {t(`grading.${column}`)}
                  {column === order.column && <Arrow />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const grade = grades[row]
            const { file, author, status, reason, cost, firstLoss, ignored, assisted, actions } = grade
            return (
              <tr
                key={row}
                className={actions ? 'opens' : undefined}
                onClick={() => actions && onOpen(grade)}
              >
                <th scope="row">
                  {actions ? (
                    <button className="link" autoFocus={grade === lastOpened}>
                      {file}
                    </button>
                  ) : (
                    file
                  )}
                </th>
                <td>{author}</td>
                <td>
                  <span className={`tag is-${status}`}>{t(`status.${status}`)}</span>
                  {reason && <span className="muted small"> {describeGradeReason(t, reason)}</span>}
                </td>
                <td>{cost}</td>
                <td>{firstLoss}</td>
                <td>{ignored || null}</td>
                <td>{assisted && t('ui.yes')}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
      <p className="muted small">{t('grading.honour')}</p>
    </main>
  )
}
