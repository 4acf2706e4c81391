import { isInside, samePoint, type Point } from '../../map/geometry'
import { CLASSIC_BODY, CLASSIC_SIZE, type SnakeSetup } from './limits'

export function mayHoldObstacle(point: Point): boolean {
  return isInside(CLASSIC_SIZE, point) && !CLASSIC_BODY.some((cell) => samePoint(cell, point))
}

/** An obstacle off the board or under the snake is left out. */
export function obstaclesOf(setup: SnakeSetup): Point[] {
  return setup.kind === 'classic' ? setup.obstacles.filter(mayHoldObstacle) : []
}
