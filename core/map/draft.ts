import { fail, ok, type Result } from '../result'
import { differingTiles } from './difference'
import { indexOf, samePoint, sameSize, type Facing, type Point, type Size } from './geometry'
import { PIECES, type Piece } from './tiles'

export const MAX_SIDE = 1024
export const MAX_AMMO = 999
export const DEFAULT_SIZE: Size = { width: 12, height: 12 }
export const TURN_RULES = ['paid', 'free'] as const

export interface Board extends Size {
  /** Row by row. Never written to once shared, so identity tells whether a board changed. */
  readonly tiles: Uint8Array
}

/** Everything that decides the optimum. The editor may hold one without its tank or star. */
export interface Puzzle extends Board {
  readonly tank: Point | null
  readonly star: Point | null
  readonly facing: Facing
  /** Null is unlimited. */
  readonly ammo: number | null
  readonly turns: (typeof TURN_RULES)[number]
}

export interface Level extends Puzzle {
  readonly tank: Point
  readonly star: Point
}

export interface Draft extends Puzzle {
  readonly name: string
  readonly author: string
  readonly note: string
  readonly exercise: boolean
  /** Keys that this version does not know, kept so that a save loses nothing. */
  readonly otherKeys: readonly (readonly [string, string])[]
}

export function emptyDraft({ width, height }: Size): Draft {
  return {
    width,
    height,
    tiles: new Uint8Array(width * height),
    tank: null,
    star: null,
    facing: 'up',
    ammo: null,
    turns: 'paid',
    name: '',
    author: '',
    note: '',
    exercise: false,
    otherKeys: [],
  }
}

/** Open ground with the tank and the star in opposite corners, so a new map can be driven at once. */
export function starterDraft(size: Size): Draft {
  const tank = { x: 0, y: size.height - 1 }
  const star = { x: size.width - 1, y: 0 }
  return { ...emptyDraft(size), tank, star: samePoint(tank, star) ? null : star }
}

export function tileAt(board: Board, point: Point): number {
  return board.tiles[indexOf(board, point)]
}

export function pieceAt(puzzle: Puzzle, point: Point): Piece | undefined {
  return PIECES.find((piece) => samePoint(puzzle[piece], point))
}

export type Missing = Piece | 'both'

export function checkLevel(puzzle: Puzzle): Result<Level, Missing> {
  const { width, height, tiles, tank, star, facing, ammo, turns } = puzzle
  if (!tank) return fail(star ? 'tank' : 'both')
  if (!star) return fail('star')
  return ok({ width, height, tiles, tank, star, facing, ammo, turns })
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  return (
    sameSize(a, b) &&
    samePoint(a.tank, b.tank) &&
    samePoint(a.star, b.star) &&
    a.facing === b.facing &&
    a.ammo === b.ammo &&
    a.turns === b.turns &&
    differingTiles(a.tiles, b.tiles) === null
  )
}
