// What the readers of FEN and of Snake's moves may say. Each has its words under `fault.CODE` or `note.CODE`.
export type NotationFault =
  | { code: 'fen-rows' | 'fen-generals'; found: number }
  | { code: 'fen-columns'; row: number; found: number }
  | { code: 'unknown-move'; found: string }
  | { code: 'no-moves' }

type Helper = 'advisor' | 'elephant' | 'soldier'

/** Pieces of Xiangqi that the problem does not have. */
export interface Lacked {
  readonly piece: `red.${Helper}` | `black.${Helper | 'horse' | 'chariot' | 'cannon'}`
  count: number
}

export type FenNote = { code: 'fen-lacks'; pieces: readonly Lacked[] } | { code: 'fen-red-to-move' }
