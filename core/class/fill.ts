// Which cells of the teacher's own sheet the totals go in, and what is written there.
import { fold } from '../formats/decode'
import {
  calledAfter,
  END_OF_LINE,
  fittingColumns,
  isForMarks,
  markColumnsOf,
  soleColumn,
  type MarkColumn,
} from './mark-columns'
import { inert, labelOf, nameKey, shownAs } from './names'
import type { Roster, Seat } from './roster'
import type { SheetRow } from './roster-headings'
import { isPointsRow, numberIn } from './site-sheets'

export interface CellChange {
  readonly sheet: number
  readonly line: number
  readonly column: number
  /** A mark, or a text such as the heading of a new column. */
  readonly value: number | string
}

export interface Filling {
  /** Out of 100, one for each student, or null to leave their cell alone. */
  readonly totals: readonly (number | null)[]
  /** The homework's name, by which a column is found or a new one is called. */
  readonly title: string
  /** Whether a different mark in the sheet gives way. */
  readonly replaces: boolean
}

/** A student whose cell already holds something other than their mark. */
export interface Differing {
  readonly student: string
  readonly cell: string
  readonly mark: number
}

/** What filling a column comes to. */
export interface FillReport {
  /** The column's label, or null for a new one. */
  readonly column: string | null
  readonly outOf: number
  /** How many empty cells get a mark, and how many have that very mark already. */
  readonly empty: number
  readonly same: number
  readonly differing: readonly Differing[]
}

/** What each column would come to, for the teacher to choose from. */
export interface FillChoices {
  /** A new column is among them only if none is the homework's. */
  readonly reports: readonly FillReport[]
  /** The labels of the columns that may be the homework's. */
  readonly fitting: readonly string[]
}

/** The students under one row of headings. */
interface List {
  readonly seats: Seat[]
  readonly columns: readonly MarkColumn[]
  /** All the rows of its sheet. */
  readonly rows: readonly SheetRow[]
}

const NO_MARK = /^(|-|needs (grading|marking)|需要评分)$/i
const MAXIMUM = /^(maximumgrade|最高成绩|最高分|满分)$/
const MAXIMUM_IN_HEADING = [
  /(?:maxpoints|满分|\(out of|\(max):? *(\d+(?:[.,]\d+)*)/i,
  /\[[^[\]]*:[^[\]\d]*(\d+(?:[.,]\d+)*)/,
  /\((\d+(?:[.,]\d+)*) *(?:分|pts|points|marks)\)/i,
]

export function listsOf({ seats }: Roster, sheets: readonly (readonly SheetRow[])[]): List[] {
  const lists = new Map<string, List>()
  for (const seat of seats) {
    const { sheet, headings, block } = seat
    const key = `${sheet} ${headings.line} ${block}`
    if (!lists.get(key)?.seats.push(seat))
      lists.set(key, { seats: [seat], columns: markColumnsOf(headings, block), rows: sheets[sheet] })
  }
  return [...lists.values()]
}

/** The columns of all the lists, each label once. */
export function columnsIn(lists: readonly List[]): MarkColumn[] {
  return [...new Map(lists.flatMap(({ columns }) => columns).map((each) => [each.label, each])).values()]
}

/** The columns that may be the homework's. The teacher is asked only if one list has several. */
export function fittingIn(lists: readonly List[], title: string): MarkColumn[] {
  const fitting = lists.map(({ columns }) => fittingColumns(columns, title))
  return fitting.find(({ length }) => length > 1) ?? fitting.find(({ length }) => length > 0) ?? []
}

function pointsRowOf({ seats: [{ headings }], rows }: List): SheetRow | undefined {
  return rows.find((each) => each.line > headings.line && isPointsRow(each, headings))
}

/** Moodle's worksheet takes only its grade. In Canvas's row of points, a read-only column has words and no number. */
function takesMarks(list: List, column: MarkColumn): boolean {
  const isWorksheet = list.seats[0].headings.written && list.columns.some(({ isGrade }) => isGrade)
  if (isWorksheet) return column.isGrade
  const points = pointsRowOf(list)?.cells[column.place]?.trim()
  return points ? numberIn(points) !== null : isForMarks(column)
}

/** The columns to offer the teacher: the homework's own, and the others that take marks. */
export function offeredIn(lists: readonly List[], title: string): MarkColumn[] {
  return columnsIn(
    lists.map((list) => {
      const fitting = fittingColumns(list.columns, title)
      return {
        ...list,
        columns: list.columns.filter((each) => fitting.includes(each) || takesMarks(list, each)),
      }
    }),
  )
}

/** Sites state it in a row of points, in a column after the grade, or in the heading. */
function maximumOf(list: List, column: MarkColumn): number {
  const [{ headings, row }] = list.seats
  const points = pointsRowOf(list)
  const beside = column.isGrade ? headings.cells.findIndex((cell) => MAXIMUM.test(nameKey(cell))) : -1
  const inHeading = MAXIMUM_IN_HEADING.map((form) => form.exec(fold(column.heading))?.[1])
  return [points?.cells[column.place], row.cells[beside], ...inHeading].map(numberIn).find(Boolean) ?? 100
}

/** To two decimals, and never rounded up past the maximum, where a site would skip it. */
function scaled(total: number, outOf: number): number {
  const hundredths = Math.round(total * outOf)
  return (hundredths / 100 > outOf ? hundredths - 1 : hundredths) / 100
}

/** A new column comes last, except that Brightspace's mark of a row's end must stay last. */
function newColumn(
  { seats: [{ sheet, headings, block }], rows }: List,
  title: string,
): [number, CellChange[]] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  const end = headings.cells[width - 1] ?? ''
  if (!END_OF_LINE.test(end))
    return [width + block, [{ sheet, line: headings.line, column: width + block, value: title }]]
  const changes = rows.flatMap(({ line }) =>
    (line === headings.line ? [`${title} Points Grade`, end] : line > headings.line ? ['', '#'] : []).map(
      (value, i) => ({ sheet, line, column: width - 1 + i, value }),
    ),
  )
  return [width - 1, changes]
}

/** A list that lacks the `chosen` column uses its own for the homework, and gains one only if it has none. */
export function planFill(
  { students }: Roster,
  lists: readonly List[],
  chosen: MarkColumn | null,
  { totals, title, replaces }: Filling,
): { changes: CellChange[]; report: FillReport } {
  const changes = new Map<string, CellChange>()
  const add = (change: CellChange): unknown =>
    changes.set(`${change.sheet} ${change.line} ${change.column}`, change)
  const report = {
    column: chosen?.label ?? null,
    outOf: 100,
    empty: 0,
    same: 0,
    differing: [] as Differing[],
  }
  for (const list of lists) {
    const named = list.columns.find(({ label }) => label === chosen?.label)
    const column = named ?? soleColumn((chosen ? fittingColumns : calledAfter)(list.columns, title))
    const [place, added] = column ? [column.place, []] : newColumn(list, chosen?.heading ?? title)
    const outOf = column ? maximumOf(list, column) : 100
    if (named) report.outOf = outOf
    added.forEach(add)
    for (const { student, sheet, row } of list.seats) {
      const total = totals[student]
      if (total === null) continue
      const mark = scaled(total, outOf)
      const cell = column ? inert(row.cells[place] ?? '').trim() : ''
      const state = NO_MARK.test(cell) ? 'empty' : numberIn(cell) === mark ? 'same' : 'differing'
      if (state === 'differing')
        report.differing.push({ student: labelOf(shownAs(students[student])), cell, mark })
      else report[state]++
      if (state === 'empty' || (state === 'differing' && replaces))
        add({ sheet, line: row.line, column: place, value: mark })
    }
  }
  return { changes: [...changes.values()], report }
}
