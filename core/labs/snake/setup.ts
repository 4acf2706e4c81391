import { isInside, samePoint, type Point, type Size } from '../../map/geometry'

export type SnakeSetup =
  { readonly kind: 'classic'; readonly obstacles: readonly Point[] } | ({ readonly kind: 'fill' } & Size)

export const FILL_SIDES = { least: 4, most: 64 } as const
export const DEFAULT_FILL_SIZE: Size = { width: 30, height: 30 }

export const CLASSIC_SIZE: Size = { width: 10, height: 10 }
export const CLASSIC_GOAL = 20
/** Tail first. */
export const CLASSIC_BODY: readonly Point[] = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }))

export function sizeOf(setup: SnakeSetup): Size {
  return setup.kind === 'classic' ? CLASSIC_SIZE : { width: setup.width, height: setup.height }
}

export function mayHoldObstacle(point: Point): boolean {
  return isInside(CLASSIC_SIZE, point) && !CLASSIC_BODY.some((cell) => samePoint(cell, point))
}

/** An obstacle off the board or under the snake is left out. */
export function obstaclesOf(setup: SnakeSetup): Point[] {
  return setup.kind === 'classic' ? setup.obstacles.filter(mayHoldObstacle) : []
}
