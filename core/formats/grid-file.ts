// Reads .tank files, bare grids and spreadsheet grids, which differ only in what they leave out.
import { NO_ATTEMPT, type Attempt } from '../map/attempt'
import { MAX_SIDE, type Draft } from '../map/draft'
import { compact, isBlank, linesOf, type Line } from './decode'
import { refuse, type FileNote } from './fault'
import { addKey, isHeader, keyLineOf, KEYS, MAX_KEYS, settingsOf, type KeyLine } from './keys'
import type { ParsedMap } from './parse'
import { bareRow, checkHeight, commonLength, draftOfRows, sizeLineOf, TANK_ALPHABET } from './rows'
import type { SizeLine } from './rows'
import { hasLongCell, separatorOf, sheetRow, wordsOf, type Separator } from './sheet'

/** One line more than any map can have is enough to find the limit that it breaks. */
export const MOST_LINES = 2 * MAX_SIDE + MAX_KEYS + 5
export const EXCEL_SEPARATOR_HINT = /^"?sep=.?"?\s*$/i

interface Preamble {
  hasHeader: boolean
  keys: Map<string, KeyLine>
  size: SizeLine | null
  title: Line | null
  /** Where the rows start. */
  length: number
}

export function boundedLines(text: string): Line[] {
  const lines: Line[] = []
  for (const line of linesOf(text)) {
    if (lines.length === 0 && EXCEL_SEPARATOR_HINT.test(line.text)) continue
    if (lines.push(line) === MOST_LINES) break
  }
  return lines
}

function isBareTitle(line: Line, below: Line[]): boolean {
  const characters = Array.from(compact(line.text))
  const letters = characters.filter((character) => TANK_ALPHABET.has(character.toUpperCase())).length
  if (letters === characters.length) return false
  const rows = below.filter((row) => !keyLineOf(row) && !sizeLineOf(row))
  if (rows.length === 0) return false
  return 2 * letters < characters.length || characters.length !== commonLength(rows.map(bareRow))
}

function readPreamble(lines: Line[], separator: Separator | undefined): Preamble {
  const preamble: Preamble = { hasHeader: false, keys: new Map(), size: null, title: null, length: 0 }
  for (const [index, line] of lines.entries()) {
    if (isBlank(line)) continue
    const words = separator ? { ...line, text: wordsOf(line.text, separator) } : line
    const entry = keyLineOf(words)
    const size = sizeLineOf(line)
    const isTitle = (): boolean =>
      separator ? hasLongCell(line, separator) : isBareTitle(line, lines.slice(index + 1))

    if (!preamble.hasHeader && isHeader(words)) preamble.hasHeader = true
    else if (entry && isKey(entry, preamble.hasHeader)) addKey(preamble.keys, entry)
    else if (size && !preamble.size) preamble.size = size
    else if (!preamble.title && isTitle()) preamble.title = words
    else break
    preamble.length = index + 1
  }
  return preamble
}

/** A "key" of tile letters alone is a row with a colon typed into it. */
function isKey({ key }: KeyLine, hasHeader: boolean): boolean {
  const isRow = Array.from(key).every((letter) => letter === ' ' || TANK_ALPHABET.has(letter))
  return KEYS.has(key.toLowerCase()) || (hasHeader && !isRow)
}

export function readGridLines(all: Line[]): ParsedMap {
  const separator = separatorOf(all.filter((line) => !keyLineOf(line) && !sizeLineOf(line)))
  const lines = separator === '\t' ? all : all.filter((line) => !isBlank(line))
  if (lines.length === 0) refuse({ code: 'empty' })

  const preamble = readPreamble(lines, separator)
  const notes: FileNote[] = []
  const { actions, assisted, ...settings } = {
    ...NO_ATTEMPT,
    ...settingsOf<Draft & Attempt>(KEYS, preamble.keys, preamble.title, notes),
  }
  const body = lines.slice(preamble.length)
  if (body.length > MAX_SIDE) checkHeight(body[MAX_SIDE].number, body.length)
  const rows = body.map((line) => (separator ? sheetRow(line, separator) : bareRow(line)))

  const isTank = preamble.hasHeader || preamble.keys.size > 0
  return {
    format: separator ? 'sheet' : isTank ? 'tank' : 'grid',
    draft: { ...draftOfRows(rows, TANK_ALPHABET, preamble.size), ...settings },
    attempt: { actions, assisted },
    notes,
    isFragment: preamble.length === 0,
  }
}
