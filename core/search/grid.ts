import type { Route } from '../game/replay'
import { turnCost, type GameState, type Tally } from '../game/step'
import { TURN_TO } from '../map/attempt'
import { forEachDamaged } from '../map/damage'
import { FACINGS, type Point } from '../map/geometry'
import { TILES } from '../map/tiles'

export const BLOCKED = 255

const HITS_TO_ENTER = Uint8Array.from(TILES, (tile) =>
  tile.blocksTank && tile.hits === 0 ? BLOCKED : tile.hits,
)

/** A state of play as the searches see it. A blocked border spares them every bounds check. */
export interface Grid {
  readonly stride: number
  /** The shots needed before a cell can be entered, or BLOCKED. */
  readonly hits: Uint8Array
  /** The change of cell for each facing. */
  readonly offsets: readonly number[]
  readonly tank: number
  readonly facing: number
  readonly star: number
  readonly turnCost: number
}

export function cellOf({ stride }: Pick<Grid, 'stride'>, { x, y }: Point): number {
  return (y + 1) * stride + x + 1
}

/** The cell's index on the board, which has no border. */
export function boardIndex({ stride }: Grid, cell: number): number {
  return (Math.floor(cell / stride) - 1) * (stride - 2) + (cell % stride) - 1
}

export function gridOf({ level, damage, tank, facing }: GameState): Grid {
  const { width, height, tiles } = level
  const stride = width + 2
  const hits = new Uint8Array(stride * (height + 2)).fill(BLOCKED)
  for (let y = 0, index = 0; y < height; y++) {
    for (let cell = (y + 1) * stride + 1, end = cell + width; cell < end; cell++) {
      hits[cell] = HITS_TO_ENTER[tiles[index++]]
    }
  }
  forEachDamaged(damage, (cell, taken) => (hits[cellOf({ stride }, cell)] -= taken))
  return {
    stride,
    hits,
    offsets: [-stride, 1, stride, -1],
    tank: cellOf({ stride }, tank),
    facing: FACINGS.indexOf(facing),
    star: cellOf({ stride }, level.star),
    turnCost: turnCost(level),
  }
}

/** A way from the tank to the star, as the facing of each move. */
export type Path = number[]

export function priceOf(grid: Grid, path: Path): { cost: number; shots: number } {
  let { tank: cell, facing } = grid
  let shots = 0
  let turns = 0
  for (const next of path) {
    cell += grid.offsets[next]
    shots += grid.hits[cell]
    if (next !== facing) turns++
    facing = next
  }
  return { cost: path.length + shots + turns * grid.turnCost, shots }
}

const ENTERING = ['M', 'FM', 'FFM']
const TURNS = FACINGS.map((facing) => TURN_TO[facing])

/** The route's tally counts on from `before`. */
export function routeAlong(grid: Grid, path: Path, before: Tally): Route {
  let { tank: cell, facing } = grid
  const corners = [boardIndex(grid, cell)]
  let actions = ''
  for (const next of path) {
    if (next !== facing) {
      actions += TURNS[next]
      if (cell !== grid.tank) corners.push(boardIndex(grid, cell))
    }
    cell += grid.offsets[next]
    actions += ENTERING[grid.hits[cell]]
    facing = next
  }
  if (path.length > 0) corners.push(boardIndex(grid, cell))

  const { cost, shots } = priceOf(grid, path)
  const tally = {
    cost: before.cost + cost,
    moves: before.moves + path.length,
    turns: before.turns + actions.length - path.length - shots,
    shots: before.shots + shots,
  }
  return { actions, tally, corners: Int32Array.from(corners) }
}
