import type { Facing, Point, Size } from '../../map/geometry'

export const FILL_SIDES = { least: 4, most: 64 } as const
export const DEFAULT_FILL_SIZE: Size = { width: 30, height: 30 }

export const CLASSIC_SIZE: Size = { width: 10, height: 10 }
export const CLASSIC_GOAL = 20
/** Tail first. */
export const CLASSIC_BODY: readonly Point[] = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }))

export type SnakeSetup =
  { readonly kind: 'classic'; readonly obstacles: readonly Point[] } | ({ readonly kind: 'fill' } & Size)

export function sizeOf(setup: SnakeSetup): Size {
  return setup.kind === 'classic' ? CLASSIC_SIZE : { width: setup.width, height: setup.height }
}

export const MOVE_LETTERS: Record<Facing, string> = { up: 'U', right: 'R', down: 'D', left: 'L' }

export const PILOT_NAMES = ['greedy', 'safe', 'cycle', 'best'] as const
export type PilotName = (typeof PILOT_NAMES)[number]

/** The most games that each pilot plays in one comparison on screen. */
export const MOST_COMPARED_GAMES = 100
