import { isInside, samePoint, type Point, type Size } from '../../map/geometry'
import { CLASSIC_BODY, CLASSIC_SIZE } from '../../terms/snake'

export type SnakeSetup =
  { readonly kind: 'classic'; readonly obstacles: readonly Point[] } | ({ readonly kind: 'fill' } & Size)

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
