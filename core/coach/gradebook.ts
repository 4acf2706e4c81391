import { describeGradeReason } from '../text/describe'
import type { Translate } from '../text/translate'
import type { Grade } from './grade'

export const COLUMNS = [
  'file',
  'author',
  'status',
  'cost',
  'best',
  'firstLoss',
  'ignored',
  'assisted',
  'reason',
] as const

export type GradeRow = Omit<Grade, 'actions' | 'reason'> & { reason: string | null }

export function gradeRow(t: Translate, { actions: _actions, ...grade }: Grade): GradeRow {
  return { ...grade, reason: grade.reason && describeGradeReason(t, grade.reason) }
}

export function cellText(value: GradeRow[keyof GradeRow]): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '')
}

function csvCell(text: string): string {
  // A spreadsheet would run these as formulas; the apostrophe keeps them text.
  const inert = /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(text) ? `'${text}` : text
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

/** The byte-order mark is what makes Excel read Chinese names as UTF-8. */
export function formatCsv(rows: readonly GradeRow[]): string {
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => csvCell(cellText(row[column]))))]
  return `\ufeff${lines.map((cells) => cells.join(',')).join('\r\n')}\r\n`
}
