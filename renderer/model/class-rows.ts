// Which students the gradebook shows, and in what order.
import { gapsOf, totalsForSite, type Gradebook, type StudentMarks } from '../../core/class/marks'
import { nameKey, type Student } from '../../core/class/names'
import { sortedPlaces, type SortOrder, type SortKey } from './sorting'

export const FILTERS = ['all', 'sent-nothing', 'unusable', 'left-out', 'flagged'] as const
export type Filter = (typeof FILTERS)[number]

/** A number is a map's. */
export type MarksColumn = 'id' | 'name' | 'total' | 'flags' | number

export interface StudentView {
  readonly search: string
  readonly filter: Filter
  /** Null is the roster's order. */
  readonly order: SortOrder<MarksColumn> | null
}

export const ALL_STUDENTS: StudentView = { search: '', filter: 'all', order: null }

export function passes(student: StudentMarks, filter: Filter): boolean {
  return (
    filter === 'all' || (filter === 'flagged' ? student.flags.length > 0 : gapsOf(student).includes(filter))
  )
}

/** Of those who handed in, so that it does not fall when a roster adds those who did not. */
export function meanTotal(book: Gradebook): number {
  const totals = totalsForSite(book).filter((total) => total !== null)
  return Math.round(totals.reduce((sum, total) => sum + total, 0) / Math.max(1, totals.length))
}

export function isFoundBy({ id, name }: Student, search: string): boolean {
  return search.split(/\s+/).every((word) => [id, name].some((text) => nameKey(text).includes(nameKey(word))))
}

function keyOf(student: StudentMarks, column: MarksColumn): SortKey {
  if (column === 'flags') return [...student.flags, ...gapsOf(student)].join() || null
  if (typeof column !== 'number') return student[column] === '' ? null : student[column]
  const { status, score, overruled } = student.marks[column]
  return status === 'missing' && !overruled ? null : score
}

/** Places in the list of students. */
export function rowsOf(
  students: readonly StudentMarks[],
  selection: StudentView,
  language: string,
): number[] {
  const { search, filter, order } = selection
  const keys = students.map((student) => (order ? keyOf(student, order.column) : null))
  return sortedPlaces(keys, order?.descending ?? false, language).filter(
    (place) => passes(students[place], filter) && isFoundBy(students[place], search),
  )
}
