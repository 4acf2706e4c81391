export const GROUND = 0
export const BRICK = 1
export const STEEL = 2
export const RIVER = 3
export const ROCK = 4

/** A tile's number is its place in this table. `hits` clears a wall; other tiles never change. */
export const TILES = [
  { name: 'ground', letter: '.', blocksTank: false, stopsShell: false, hits: 0 },
  { name: 'brick', letter: 'B', blocksTank: true, stopsShell: true, hits: 1 },
  { name: 'steel', letter: 'S', blocksTank: true, stopsShell: true, hits: 2 },
  { name: 'river', letter: 'R', blocksTank: true, stopsShell: false, hits: 0 },
  { name: 'rock', letter: '#', blocksTank: true, stopsShell: true, hits: 0 },
] as const

export type TileName = (typeof TILES)[number]['name']

export const PIECE_LETTER = { tank: 'T', star: 'X' } as const
export type Piece = keyof typeof PIECE_LETTER
export const PIECES = ['tank', 'star'] as const

export function tileNamed(name: TileName): number {
  return TILES.findIndex((tile) => tile.name === name)
}
