// Knows a course site's sheet by its values, since its headings may be in any language.
import { fold } from '../formats/decode'
import { blocksOf, HEADING_ROWS, strengthOf, type SheetRow } from './roster-headings'

/** Participant 7001, Teilnehmer/in7001 or 参与者7001. */
const WORD_AND_NUMBER = /^(\p{L}[^\d,;\t]{1,40}?) ?(\d+)$/u
const ID = /^\s*id\s*$/i
/** How far along Moodle's key is looked for. */
const KEY_COLUMNS = 30

/** Reads 7.5, 7,5, 1,000.00 and 1.000,00. Null for anything else. */
export function numberIn(cell: string | undefined): number | null {
  const [, whole, fraction = '0'] =
    /^(-?\d{1,3}(?:,\d{3})+|-?\d{1,3}(?:\.\d{3})+(?=,)|-?\d+)(?:[.,](\d+))?$/.exec(fold(cell ?? '').trim()) ??
    []
  return whole ? Number(`${whole.replace(/[.,]/g, '')}.${fraction}`) : null
}

const wordAndNumberIn = ({ cells }: SheetRow, column: number): RegExpExecArray | null =>
  WORD_AND_NUMBER.exec(fold(cells[column] ?? '').trim())

const filledIn = ({ cells }: SheetRow): number => cells.filter((cell) => cell.trim()).length

/** Whether a column has the same maximum in every row, and another is empty or has marks within it. */
function isGradeAndMaximum(rows: readonly SheetRow[], grade: number, column: number): boolean {
  const maximum = numberIn(rows[0].cells[column]) ?? 0
  const fits = ({ cells }: SheetRow): boolean =>
    numberIn(cells[column]) === maximum &&
    (!cells[grade]?.trim() || (numberIn(cells[grade]) ?? Infinity) <= maximum)
  return maximum > 0 && grade !== column && rows.every(fits)
}

interface MarkColumns {
  /** Where several could be the grade, the teacher chooses. */
  readonly grades: readonly number[]
  readonly maximum: number
}

/** As Moodle writes them: the maximum follows the grade. */
function marksInOrder(rows: readonly SheetRow[], columns: readonly number[]): MarkColumns | null {
  const grade = columns.findLast((column) => isGradeAndMaximum(rows, column, column + 1))
  return grade === undefined ? null : { grades: [grade], maximum: grade + 1 }
}

/** In a reordered sheet the maximum is known by its two decimals. */
function marksApart(rows: readonly SheetRow[], columns: readonly number[]): MarkColumns | null {
  const found = columns
    .filter((maximum) => /\d[.,]\d\d$/.test(rows[0].cells[maximum]))
    .map((maximum) => ({ grades: columns.filter((each) => isGradeAndMaximum(rows, each, maximum)), maximum }))
    .filter(({ grades }) => grades.length > 0)
  return found.length === 1 ? found[0] : null
}

/** The name follows the key. In a reordered sheet it is the one column whose words differ from student to student. */
function nameColumnOf(
  rows: readonly SheetRow[],
  columns: readonly number[],
  key: number,
): number | undefined {
  const candidates = columns.filter((column) => {
    const cells = rows.map((row) => row.cells[column] ?? '')
    const words = new Set(cells.filter((cell) => /\p{L}/u.test(cell) && !/@|\d:\d/.test(cell)))
    return words.size > rows.length / 2
  })
  if (key === 0 && candidates.includes(1)) return 1
  return candidates.length === 1 ? candidates[0] : undefined
}

/** Null unless every student has, in the column `key`, the same word and a number of their own. */
function asMoodle(rows: readonly SheetRow[], key: number): readonly SheetRow[] | null {
  const first = rows.slice(0, HEADING_ROWS).findIndex((row) => wordAndNumberIn(row, key))
  if (first < 1 || rows[first].cells.length < 2) return null
  const [headings, below] = [rows[first - 1], rows.slice(first)]
  const word = wordAndNumberIn(rows[first], key)?.[1] ?? ''
  const keyed = below.filter((row) => wordAndNumberIn(row, key)?.[1] === word)
  const numbers = new Map(keyed.map((row) => [row, wordAndNumberIn(row, key)?.[2]]))
  const isStudent = (row: SheetRow): boolean =>
    Boolean(row.cells[key]?.trim()) && filledIn(row) > filledIn(rows[first]) / 2
  const isKeyed =
    below.every((row) => numbers.has(row) || !isStudent(row)) &&
    new Set(numbers.values()).size === numbers.size
  const block = blocksOf(headings).at(0)
  if (!isKeyed || block?.name.includes(key)) return null

  const isCalledId = ID.test(headings.cells[key] ?? '')
  // A school's own ids may be letters and a number too, as in stu001.
  const isLikeOwnId = /^[a-z]+[_-]?$/i.test(word)
  // So may a team, a seat or a login, in a sheet whose headings are understood as they are.
  const mayBeReordered = isCalledId ? !isLikeOwnId : strengthIn(rows) === 0
  const others = [...rows[first].cells.keys()].filter((column) => column !== key && column !== block?.id)
  const name = block?.name.at(0) ?? nameColumnOf(keyed, others, key)
  const rest = others.filter((column) => column !== name)
  const marks = marksInOrder(keyed, rest) ?? (mayBeReordered ? marksApart(keyed, rest) : null)
  const isInOrder = key === 0 && (name !== undefined || block !== undefined)
  if (!isInOrder && !(mayBeReordered && marks)) return null
  const mayBeOwnId = !isCalledId || (!marks && isLikeOwnId)
  if (block?.id === key && (mayBeOwnId || !/\p{Lu}\p{Ll}|\p{Lo}/u.test(word))) return null

  // A student must have a name or an id, so without a name the key is the id.
  const meanings = new Map([[key, name === undefined && (block?.id ?? key) === key ? 'ID' : 'Identifier']])
  if (name !== undefined && !block?.name.length) meanings.set(name, 'Full name')
  for (const grade of marks?.grades ?? []) meanings.set(grade, 'Grade')
  if (marks) meanings.set(marks.maximum, 'Maximum grade')
  return rows.map((row) => {
    if (row === headings)
      return {
        ...row,
        written: row.cells,
        cells: row.cells.map((cell, column) => meanings.get(column) ?? cell),
      }
    const number = numbers.get(row)
    return number ? { ...row, cells: row.cells.with(key, number) } : row
  })
}

/** Brightspace ends each row with a #, and puts one before each id. */
function asBrightspace(rows: readonly SheetRow[]): readonly SheetRow[] {
  const hasItsIds = rows.at(0)?.cells.some((cell) => /^org ?defined ?id$/i.test(cell.trim()))
  return rows.map((row) =>
    hasItsIds || row.cells.includes('#', 1)
      ? { ...row, cells: row.cells.map((cell) => cell.replace(/^#/, '')) }
      : row,
  )
}

/** The rows with plain keys, and with headings in English where the values say what a column is. */
export function understood(rows: readonly SheetRow[]): readonly SheetRow[] {
  const plain = asBrightspace(rows)
  const calledId = plain.at(0)?.cells.findIndex((cell) => ID.test(cell)) ?? -1
  for (const key of new Set([Math.max(0, calledId), ...Array(KEY_COLUMNS).keys()])) {
    const moodle = asMoodle(plain, key)
    if (moodle) return moodle
  }
  return plain
}

export function strengthIn(rows: readonly SheetRow[]): number {
  return Math.max(0, ...rows.slice(0, HEADING_ROWS).map((row) => strengthOf(blocksOf(row))))
}

/** The row in which Canvas says what each column is out of. It has no id, and numbers under headings such as Lab (991). */
export function isPointsRow({ cells }: SheetRow, headings: SheetRow): boolean {
  if (cells.some((cell) => /^\s*points possible\s*$/i.test(cell))) return true
  if (!cells.some((cell, column) => /\(\d{3,}\)$/.test(headings.cells[column] ?? '') && numberIn(cell)))
    return false
  const [{ id, keys }] = blocksOf(headings)
  return id !== undefined && keys.length > 0 && [id, ...keys].every((column) => !cells[column]?.trim())
}
