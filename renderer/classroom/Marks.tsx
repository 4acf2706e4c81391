import { Download, FileText, Upload } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { uncountedFiles, type Gradebook } from '../../core/class/marks'
import { FILTERS, meanTotal, passes, type Filter } from '../model/class-rows'
import type { Classroom } from '../model/classroom'
import { showDialog } from '../platform/dialogs'
import { useProgress } from '../platform/useCall'
import { useT } from '../platform/words'
import { Segmented } from '../ui/fields'
import { FillDialog } from './FillDialog'
import { MarksTable } from './MarksTable'
import { Warnings } from './Warnings'

/** The Files tab has the rest. */
const MOST_WARNINGS = 2

interface Props {
  classroom: Classroom
  book: Gradebook
  rows: number[]
}

/** The runs are reviewed first, and then the pages are written. */
function FeedbackProgress({
  pages,
  onStop,
}: {
  pages: number
  onStop(this: void): void
}): ReactElement | null {
  const t = useT()
  const [count, written] = [useProgress('reviewForFeedback.done'), useProgress('exportFeedback')]
  const isSearching = useProgress('reviewForFeedback') !== null
  if (count === null && written === null && !isSearching) return null
  return (
    <p className="busy" data-testid="busy">
      <span>
        {written === null
          ? t('class.reviewing', { count: count ?? 0 })
          : t('classroom.writing', { written, all: pages })}
      </span>
      <button onClick={onStop}>{t('ui.stop')}</button>
    </p>
  )
}

export function Marks({ classroom, book, rows }: Props): ReactElement {
  const t = useT()
  const { selection, isWritingFeedback, setup } = useStore(classroom.store)
  const { students } = book
  const uncounted = uncountedFiles(book).length
  const ownerless = book.unmatched.filter(({ student }) => student === null).length
  const countOf = (filter: Filter): number => students.filter((student) => passes(student, filter)).length
  const fill = async (): Promise<void> => {
    const choices = await classroom.fillChoices()
    if (choices) showDialog(<FillDialog {...{ classroom, book }} {...choices} />)
  }
  return (
    <main className="class-marks">
      <div className="class-tools">
        <input
          type="text"
          role="searchbox"
          aria-label={t('classroom.search')}
          placeholder={t('classroom.search')}
          value={selection.search}
          onChange={(event) => classroom.select({ search: event.target.value })}
        />
        <Segmented
          label={t('classroom.show')}
          hidesLabel
          options={FILTERS.filter(
            (filter) => filter === 'all' || filter === selection.filter || countOf(filter) > 0,
          )}
          value={selection.filter}
          textOf={(filter) => t(`classroom.filter.${filter}`, { number: countOf(filter) })}
          onChange={(filter) => classroom.select({ filter })}
        />
        <div className="class-exports">
          <button
            data-testid="export-feedback"
            disabled={isWritingFeedback}
            onClick={() => void classroom.exportFeedback()}
          >
            <FileText />
            {t('classroom.exportFeedback')}
          </button>
          {book.homework.maps.length === 1 && book.homework.editions.length > 0 && (
            <button data-testid="export-csv" onClick={() => void classroom.exportMarks('csv')}>
              <Download />
              {t('classroom.exportCsv')}
            </button>
          )}
          <button
            className={setup.roster ? undefined : 'primary'}
            data-testid="export-marks"
            onClick={() => void classroom.exportMarks('xlsx')}
          >
            <Download />
            {t('classroom.exportMarks')}
          </button>
          {setup.roster && (
            <button className="primary" data-testid="fill-roster" onClick={() => void fill()}>
              <Upload />
              {t('fill.button')}
            </button>
          )}
        </div>
      </div>
      {isWritingFeedback && (
        <FeedbackProgress pages={students.length + 1} onStop={() => void classroom.stopFeedback()} />
      )}
      <Warnings {...{ classroom, book }} most={MOST_WARNINGS} />
      <MarksTable {...{ classroom, book, rows }} />
      <p className="class-foot small">
        <span className="muted">{t('classroom.summary', { mean: meanTotal(book) })}</span>
        {uncounted > 0 && (
          <button className="link" data-testid="not-counted" onClick={() => classroom.show('files')}>
            {t('classroom.notCounted', { count: uncounted })}
            {ownerless > 0 && t('classroom.ownerless', { number: ownerless })}
          </button>
        )}
      </p>
    </main>
  )
}
