// Reads .tank files, bare grids and spreadsheet grids, which differ only in what they leave out.
import { NO_ATTEMPT, type Attempt } from '../map/attempt'
import { MAX_SIDE, type Draft } from '../map/draft'
import { compact, isBlank, linesOf, type Line } from './decode'
import { excerpt, refuse, type FileNote } from './fault'
import { isHeader, keyLineOf, KEYS, type KeyLine } from './keys'
import type { ParsedMap } from './parse'
import { bareRow, checkHeight, commonLength, draftOfRows, sizeLineOf, TANK_ALPHABET } from './rows'
import type { SizeLine } from './rows'
import { hasLongCell, separatorOf, sheetRow, wordsOf, type Separator } from './sheet'

const MAX_KEYS = 1000
const EXCEL_SEPARATOR_HINT = /^"?sep=.?"?\s*$/i

interface Preamble {
  hasHeader: boolean
  keys: Map<string, KeyLine>
  size: SizeLine | null
  title: Line | null
  /** Where the rows start. */
  length: number
}

function boundedLines(text: string): Line[] {
  const lines: Line[] = []
  for (const line of linesOf(text)) {
    if (lines.length === 0 && EXCEL_SEPARATOR_HINT.test(line.text)) continue
    // One line more than any map can have is enough to find the limit that it breaks.
    if (lines.push(line) > 2 * MAX_SIDE + MAX_KEYS + 4) break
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

function addKey({ keys }: Preamble, entry: KeyLine): void {
  const { line, key } = entry
  const first = keys.get(key.toLowerCase())
  if (first) refuse({ code: 'key-twice', line, key, first: first.line })
  if (keys.size === MAX_KEYS) refuse({ code: 'too-many-keys', line, limit: MAX_KEYS })
  keys.set(key.toLowerCase(), entry)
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
    else if (entry && isKey(entry, preamble.hasHeader)) addKey(preamble, entry)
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

function settingsOf({ keys, title }: Preamble, notes: FileNote[]): Partial<Draft & Attempt> {
  const settings: Partial<Draft & Attempt> = {}
  const otherKeys: [string, string][] = []
  if (title) {
    const words = title.text.trim()
    notes.push({ code: 'took-title', line: title.number, title: excerpt(words) })
    Object.assign(settings, keys.has('name') ? { note: words } : { name: words })
  }
  for (const [name, entry] of keys) {
    const known = KEYS.get(name)
    if (known) Object.assign(settings, known.read(entry))
    else {
      otherKeys.push([entry.key, entry.value])
      notes.push({ code: 'unknown-key', line: entry.line, key: entry.key })
    }
  }
  return { ...settings, otherKeys }
}

export function readGridFile(text: string): ParsedMap {
  const all = boundedLines(text)
  const separator = separatorOf(all.filter((line) => !keyLineOf(line) && !sizeLineOf(line)))
  const lines = separator === '\t' ? all : all.filter((line) => !isBlank(line))
  if (lines.length === 0) refuse({ code: 'empty' })

  const preamble = readPreamble(lines, separator)
  const notes: FileNote[] = []
  const { actions, assisted, ...settings } = { ...NO_ATTEMPT, ...settingsOf(preamble, notes) }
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
