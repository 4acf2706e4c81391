// A roster, from the cells of a CSV file or a workbook.
import { parse } from 'csv-parse/browser/esm/sync'
import { decode, fold, type Source } from '../formats/decode'
import { excerpt, reading, refuse, type FileFault } from '../formats/fault'
import type { Result } from '../result'
import { idKey, nameKey, tidyStudent, type Student } from './names'

const MOST_STUDENTS = 20_000
/** How far down the headings are looked for. */
const HEADING_ROWS = 50
const MOST_LINES = 200_000

export interface RosterRow {
  readonly line: number
  readonly cells: readonly string[]
}

/** Matched against a heading's letters alone. Of several columns that fit, the one that fits earliest here counts. */
const HEADINGS = {
  id: [
    /^(学生|學生)?(学号|學號|学籍号)/,
    /^(student|sisuser)(id|no|num|number)(学号)?$/,
    /^idnumber$/,
    /^id$/,
  ],
  name: [/^(学生|學生|真实)?(姓名|名字)/, /^(student|full)name(姓名)?$/, /^name(姓名)?$/, /^(student|学生)$/],
  given: [/^((first|given)name|名)$/],
  family: [/^((last|family)name|surname|姓氏?)$/],
}

/** A printed roster may have two lists side by side. */
interface Block {
  readonly id: number | undefined
  readonly name: readonly number[]
}

function blocksOf({ cells }: RosterRow): Block[] {
  // A note in brackets is no part of a heading, and a cell such as 姓名：张三 is none at all.
  const keys = cells.map((cell) => (/[:：]\s*\S/.test(cell) ? '' : nameKey(cell.replace(/[(（[].*/s, ''))))
  const [ids, names, given, family] = Object.values(HEADINGS).map((patterns) => {
    const pattern = patterns.find((each) => keys.some((key) => key.length < 20 && each.test(key)))
    const first = keys.find((key) => key.length < 20 && pattern?.test(key))
    return keys.flatMap((key, column) => (key === first ? [column] : []))
  })
  if (names.length === 0 && given.length + family.length > 0)
    return [{ id: ids.at(0), name: [...given.slice(0, 1), ...family.slice(0, 1)] }]
  const count = Math.min(ids.length, names.length) || Math.min(1, ids.length + names.length)
  return Array.from({ length: count }, (_, i) => ({ id: ids.at(i), name: names.slice(i, i + 1) }))
}

/** Headings for both an id and a name outrank a title that happens to be one of them. */
const strengthOf = ([block]: Block[]): number =>
  block ? Number(block.id !== undefined) + Math.min(1, block.name.length) : 0

const SHEET_ERROR = /^#[A-Z/0]+[!?]?$/

/** Undoes the ways of keeping a spreadsheet from taking an id for a number, and what it does when it has. */
function idOf(cell: string, line: number): string {
  const text = fold(cell)
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^['`‘’]/, '')
  if (SHEET_ERROR.test(text)) return ''
  if (/^\d([.,]\d+)?e\+\d+$/i.test(text)) refuse({ code: 'rounded-id', line, found: excerpt(text) })
  return /^\d{1,3}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text.replace(/^(\d+)[.,]0+$/, '$1')
}

function nameOf(parts: readonly string[]): string {
  const isChinese = parts.every((part) => /^\p{sc=Han}*$/u.test(part))
  const name = isChinese ? parts.toReversed().join('') : parts.join(' ')
  // Two characters are often spaced out to the width of three.
  return name.replace(/(?<=\p{sc=Han})\s+(?=\p{sc=Han})/gu, '')
}

const FOOTER =
  /^(#(?![A-Z/0]{3})|(grand|sub)?\s*totals?\b|(count|sum|notes?|source|points possible)\b|[合总小共]计|总?人数|共\s*\d|备注|说明|注\s*:|制表|打印|(任课)?教师)/i

/** Totals, notes and signatures stand below a list, in whichever column there was room. */
function isStudent(id: string, name: string, { cells }: RosterRow, block: Block): boolean {
  const isCode = /^[\w.@/-]+$/.test(id) && /[a-z\d]/i.test(id)
  if (isCode && /\d/.test(id) && /\p{L}/u.test(name)) return true
  if (FOOTER.test(fold(cells.find((cell) => cell.trim()) ?? '').trim())) return false
  if (id === '')
    return (
      /^[\p{L}\p{M}][\p{L}\p{M} .,·'’-]{0,40}$/u.test(name) || (block.id === undefined && /\p{L}/u.test(name))
    )
  if (name === '') return isCode && (/\d/.test(id) || block.name.length === 0)
  return /[\p{L}\p{N}]/u.test(id) && !/[a-z] [a-z]/i.test(id)
}

const strengthIn = (rows: readonly RosterRow[]): number =>
  Math.max(0, ...rows.slice(0, HEADING_ROWS).map((row) => strengthOf(blocksOf(row))))

function* studentsIn(rows: readonly RosterRow[], strength: number): Generator<Student & { line: number }> {
  let blocks: Block[] = []
  for (const row of rows) {
    // Each page or class may have the headings again.
    const headings = blocksOf(row)
    if (strengthOf(headings) >= strength) blocks = headings
    else {
      for (const block of blocks) {
        const cellAt = (column: number | undefined): string => row.cells[column ?? -1]?.trim() ?? ''
        const [id, name] = [idOf(cellAt(block.id), row.line), nameOf(block.name.map(cellAt))]
        if (isStudent(id, name, row, block)) yield { ...tidyStudent({ id, name }), line: row.line }
      }
    }
  }
}

function readRoster(sheets: readonly (readonly RosterRow[])[]): Student[] {
  const strengths = sheets.map(strengthIn)
  const strongest = Math.max(0, ...strengths)
  if (strongest === 0) refuse({ code: 'no-roster-headings' })

  const students = new Map<string, Student & { line: number }>()
  for (const rows of sheets.filter((_, sheet) => strengths[sheet] === strongest)) {
    for (const student of studentsIn(rows, strongest)) {
      const { id, name, line } = student
      const key = id ? `id ${id.length > 4 ? idKey(id) : id.toLowerCase()}` : `name ${nameKey(name)}`
      const first = students.get(key)
      if (first && nameKey(first.name) !== nameKey(name))
        refuse({ code: 'id-twice', line, found: excerpt(id), first: first.line })
      if (!first) students.set(key, student)
      if (students.size > MOST_STUDENTS) refuse({ code: 'too-many-students', line, limit: MOST_STUDENTS })
    }
  }
  if (students.size === 0) refuse({ code: 'no-students' })
  return Array.from(students.values(), ({ id, name }) => ({ id, name }))
}

/** Every sheet with the headings adds its students, as when each class has a sheet. */
export function rosterOfSheets(sheets: readonly (readonly RosterRow[])[]): Result<Student[], FileFault> {
  return reading(() => readRoster(sheets))
}

const DELIMITERS = [[','], [';'], ['\t'], ['，', ','], ['|'], [' ']]

function rowsOf(text: string, delimiter: string[], most: number): RosterRow[] {
  const rows: RosterRow[] = []
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    trim: !delimiter.includes(' '),
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    to_line: most,
  }
  const typed = delimiter.includes(' ') ? text.replace(/[^\S\r\n]+/g, ' ').replace(/^ /gm, '') : text
  try {
    parse(typed, { ...options, on_record: (cells, { lines }) => void rows.push({ line: lines, cells }) })
  } catch {
    // The rest of the file would be missed, so the fault is not passed over.
    if (most > HEADING_ROWS) refuse({ code: 'bad-quotes', line: (rows.at(-1)?.line ?? 0) + 1 })
  }
  return rows
}

/** The delimiter is the one under which the headings are found. */
export function parseRoster(source: Source): Result<Student[], FileFault> {
  return reading(() => {
    const text = decode(source)
    const strengths = DELIMITERS.map((delimiter) => strengthIn(rowsOf(text, delimiter, HEADING_ROWS)))
    const delimiter = DELIMITERS[strengths.indexOf(Math.max(...strengths))]
    return readRoster([rowsOf(text, delimiter, MOST_LINES)])
  })
}
