import type { Source } from '../../formats/decode'
import { excerpt, reading, refuse, type FileFault } from '../../formats/fault'
import type { Result } from '../../result'
import { formatSquare, type Square } from '../../terms/square'
import { shapeOf, Words } from '../words'
import { blackMisplacement, BOARD, misplacement, PIECE_KINDS, type Position, type RedPiece } from './position'

/** Every point but the black general's. */
const RED_COUNT = { least: 0, most: 89 }

const PIECE_LETTER = new RegExp(`^[${PIECE_KINDS.join('')}]$`, 'i')

export interface XiangqiCase {
  readonly line: number
  readonly position: Position
}

function readSquare(words: Words): Square {
  return { row: words.integer('row', BOARD.rows, false), column: words.integer('col', BOARD.columns, false) }
}

function readPiece(words: Words, position: Position): RedPiece {
  const { text, place } = words.word(PIECE_KINDS.join('|'))
  const kind =
    PIECE_KINDS.find((letter) => letter === text.toUpperCase()) ??
    refuse({ code: 'unknown-piece', ...place, found: excerpt(text), expected: PIECE_KINDS.join(' ') })
  const piece = { kind, ...readSquare(words) }
  const code = misplacement(position, piece)
  return code ? refuse({ code, ...place, point: formatSquare(piece) }) : piece
}

/** Null for the closing `0 0 0`. */
function readCase(words: Words): XiangqiCase | null {
  const { line } = words.place
  const count = words.integer('N', RED_COUNT)
  const { place } = words
  const black = readSquare(words)
  if (count === 0 && black.row === 0 && black.column === 0) return null
  const code = blackMisplacement(black)
  if (code) refuse({ code, ...place, point: formatSquare(black) })

  const red: RedPiece[] = []
  const miscounted = (code: 'too-few-pieces' | 'too-many-pieces'): never =>
    refuse({ code, ...words.place, first: line, expected: count })
  while (red.length < count)
    red.push(words.isNext(/^\d+$/) ? miscounted('too-few-pieces') : readPiece(words, { black, red }))
  if (words.isNext(PIECE_LETTER)) miscounted('too-many-pieces')
  if (!red.some(({ kind }) => kind === 'G')) refuse({ code: 'no-red-general', line })
  return { line, position: { black, red } }
}

/** A file of `0 0 0` alone has no cases. Like the judge, it reads nothing past that line. */
export function parseXiangqiCases(source: Source): Result<XiangqiCase[], FileFault> {
  return reading(() => {
    const words = new Words(source)
    const cases: XiangqiCase[] = []
    for (let next = readCase(words); next; next = words.hasMore ? readCase(words) : null) cases.push(next)
    return cases
  })
}

/** Three numbers, and then a letter with two more. */
export function looksLikeXiangqi(text: string): boolean {
  return shapeOf(text).replaceAll('/', '').startsWith('999A99')
}

function formatCase({ black, red }: Position): string {
  const pieces = red.map((piece) => `${piece.kind} ${formatSquare(piece)}\n`)
  return `${red.length} ${formatSquare(black)}\n${pieces.join('')}\n`
}

export function formatXiangqiCases(positions: readonly Position[]): string {
  return `${positions.map(formatCase).join('')}0 0 0\n`
}
