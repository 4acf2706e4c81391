import { fail, ok, type Result } from '../../result'
import { formatSquare, sameSquare, type Square } from '../../terms/square'
import { isWithin, type Bounds } from '../words'

/** General, chariot, horse and cannon. */
export const PIECE_KINDS = ['G', 'R', 'H', 'C'] as const
export type PieceKind = (typeof PIECE_KINDS)[number]

export interface RedPiece extends Square {
  readonly kind: PieceKind
}

/** What an editor holds. It may be unfinished. */
export interface DraftPosition {
  readonly black: Square | null
  readonly red: readonly RedPiece[]
}

export interface Position extends DraftPosition {
  readonly black: Square
}

export interface Area {
  readonly rows: Bounds
  readonly columns: Bounds
}

/** Rows are counted from Black's side. */
export const BOARD: Area = { rows: { least: 1, most: 10 }, columns: { least: 1, most: 9 } }
export const BLACK_PALACE: Area = { rows: { least: 1, most: 3 }, columns: { least: 4, most: 6 } }
const RED_PALACE: Area = { rows: { least: 8, most: 10 }, columns: { least: 4, most: 6 } }

export function isIn({ rows, columns }: Area, { row, column }: Square): boolean {
  return isWithin(row, rows) && isWithin(column, columns)
}

type Misplacement =
  'piece-off-board' | 'piece-on-piece' | 'black-outside-palace' | 'red-outside-palace' | 'second-red-general'

/** Each has its words under `fault.CODE`. `piece` is a place in `red`, or the black general. */
export type PositionProblem =
  | { code: 'no-black-general' | 'no-red-general' }
  | { code: Misplacement; piece: number | 'black'; point: string }

export function blackMisplacement(black: Square): Misplacement | null {
  if (!isIn(BOARD, black)) return 'piece-off-board'
  return isIn(BLACK_PALACE, black) ? null : 'black-outside-palace'
}

/** Why this piece may not join the position, or null if it may. */
export function misplacement({ black, red }: DraftPosition, piece: RedPiece): Misplacement | null {
  if (!isIn(BOARD, piece)) return 'piece-off-board'
  if (sameSquare(black, piece) || red.some((other) => sameSquare(other, piece))) return 'piece-on-piece'
  if (piece.kind !== 'G') return null
  if (red.some(({ kind }) => kind === 'G')) return 'second-red-general'
  return isIn(RED_PALACE, piece) ? null : 'red-outside-palace'
}

/** Every problem, in the order of the pieces. */
export function checkPosition({ black, red }: DraftPosition): Result<Position, PositionProblem[]> {
  const problems: PositionProblem[] = []
  const note = (code: Misplacement | null, piece: number | 'black', square: Square): void => {
    if (code) problems.push({ code, piece, point: formatSquare(square) })
  }
  if (black) note(blackMisplacement(black), 'black', black)
  else problems.push({ code: 'no-black-general' })
  red.forEach((piece, index) => note(misplacement({ black, red: red.slice(0, index) }, piece), index, piece))
  if (!red.some(({ kind }) => kind === 'G')) problems.push({ code: 'no-red-general' })
  return black && problems.length === 0 ? ok({ black, red }) : fail(problems)
}
