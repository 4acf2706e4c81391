// POJ 2312, "Battle City": cases of ROWS COLUMNS and the rows, up to "0 0" or the end of the file.
import type { Draft } from '../map/draft'
import { BRICK, GROUND, RIVER, ROCK, type Piece } from '../map/tiles'
import { compact, visibleLinesOf } from './decode'
import { excerpt, refuse } from './fault'
import { bareRow, checkHeight, checkWidth, draftOfRows, sizeLineOf } from './rows'
import type { Alphabet, Row, SizeLine } from './rows'

const ALPHABET: Alphabet = new Map<string, number | Piece>([
  ['Y', 'tank'],
  ['T', 'star'],
  ['E', GROUND],
  ['B', BRICK],
  ['R', RIVER],
  ['S', ROCK],
])

export interface JudgeCase {
  readonly line: number
  /** Only a case that is asked for is checked and built, so a long file is quick to count. */
  read(this: void): Draft
}

/** Judged by the first case. Under a size line one stray letter is a typo in this format, not another format. */
export function isPoj(text: string): boolean {
  let hasSize = false
  let letters = ''
  for (const line of visibleLinesOf(text)) {
    if (sizeLineOf(line)) {
      if (letters || hasSize) break
      hasSize = true
      continue
    }
    const row = compact(line.text)
    if (/[.X#:,;]/i.test(row)) return false
    letters += row
    if (letters.length > 2 ** 20) break
  }
  return /Y/i.test(letters) && (hasSize || /^[YTEBRS]+$/i.test(letters))
}

export function* readJudgeCases(text: string): Generator<JudgeCase> {
  let size: SizeLine | null = null
  let rows: Row[] = []
  const finish = (): JudgeCase => {
    const [ownRows, ownSize] = [rows, size]
    return {
      line: size?.line ?? rows[0].line,
      read: () => ({ ...draftOfRows(ownRows, ALPHABET, ownSize), turns: 'free' }),
    }
  }

  for (const line of visibleLinesOf(text)) {
    const next = sizeLineOf(line)
    if (!next) {
      if (/^\s*[-\d]/.test(line.text))
        refuse({ code: 'no-size', line: line.number, found: excerpt(line.text.trim()) })
      checkHeight(line.number, rows.push(bareRow(line)))
      continue
    }
    if (size || rows.length > 0) yield finish()
    if (next.rows === 0 && next.columns === 0) return
    checkHeight(next.line, next.rows)
    checkWidth(next.line, next.columns)
    size = next
    rows = []
  }
  if (size || rows.length > 0) yield finish()
}
