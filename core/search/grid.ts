import type { Route } from '../game/replay'
import { turnCost, type GameState, type Tally } from '../game/step'
import { TURN_TO } from '../map/attempt'
import { forEachDamaged } from '../map/damage'
import type { Board } from '../map/draft'
import { FACINGS, type Point } from '../map/geometry'
import { ROCK, TILES } from '../map/tiles'

export const BLOCKED = 255

const HITS_TO_ENTER = Uint8Array.from(TILES, (tile) =>
  tile.blocksTank && tile.hits === 0 ? BLOCKED : tile.hits,
)

const HITS_OF_PAIR = new Uint16Array(TILES.length << 8)
HITS_TO_ENTER.forEach((high, a) =>
  HITS_TO_ENTER.forEach((low, b) => (HITS_OF_PAIR[(a << 8) | b] = (high << 8) | low)),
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

export function movesApart({ stride }: Grid, a: number, b: number): number {
  return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride))
}

/** Tiles are copied by the row and then looked up four to a word, which is three times as quick as singly. */
function borderedHits({ width, height, tiles }: Board): Uint8Array {
  const stride = width + 2
  const cells = stride * (height + 2)
  const fours = new Int32Array(Math.ceil(cells / 4))
  const hits = new Uint8Array(fours.buffer, 0, cells).fill(ROCK)
  for (let y = 0; y < height; y++)
    hits.set(tiles.subarray(y * width, (y + 1) * width), cellOf({ stride }, { x: 0, y }))
  for (let i = 0; i < fours.length; i++) {
    fours[i] = HITS_OF_PAIR[fours[i] & 0xffff] | (HITS_OF_PAIR[fours[i] >>> 16] << 16)
  }
  return hits
}

export function gridOf({ level, damage, tank, facing }: GameState): Grid {
  const stride = level.width + 2
  const hits = borderedHits(level)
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
