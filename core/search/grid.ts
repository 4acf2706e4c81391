import type { Route } from '../game/replay'
import { tallySum, turnCost, type GameState, type Tally } from '../game/step'
import { TURN_TO } from '../map/attempt'
import { forEachDamaged } from '../map/damage'
import type { Board } from '../map/draft'
import { FACINGS, stepOffsets, type Point } from '../map/geometry'
import { ROCK, TILES, type Tile } from '../map/tiles'

export const BLOCKED = 255
/** The searches size their queues by this, and a field keeps a cell's hits in two bits. */
export const MOST_HITS = 2

/** All that the searches know of a tile. One that this number cannot describe would be solved wrongly. */
export function hitsToEnter({ name, blocksTank, stopsShell, hits }: Tile): number {
  if (!Number.isInteger(hits) || hits < 0 || hits > MOST_HITS)
    throw new Error(`the tile ${name} takes ${hits} hits, and the solver handles 0 to ${MOST_HITS}`)
  if (hits > 0 && !(blocksTank && stopsShell))
    throw new Error(`the tile ${name} can be broken, so the solver needs it to stop both tanks and shells`)
  if (stopsShell && !blocksTank)
    throw new Error(`the tile ${name} can be entered, so the solver needs it to let shells through`)
  return blocksTank && hits === 0 ? BLOCKED : hits
}

const HITS_TO_ENTER = Uint8Array.from(TILES, hitsToEnter)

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
  /** The cells of the stars left, each with its place in the level's list. */
  readonly stars: ReadonlyMap<number, number>
  /** The goal of the searches for one star: the first left, or the tank's cell once all are taken. */
  readonly star: number
  readonly turnCost: number
}

export function cellOf({ stride }: Pick<Grid, 'stride'>, { x, y }: Point): number {
  return (y + 1) * stride + x + 1
}

/** The cell's index on the board, which has no border. */
export function boardIndex({ stride }: Pick<Grid, 'stride'>, cell: number): number {
  return (Math.floor(cell / stride) - 1) * (stride - 2) + (cell % stride) - 1
}

export function movesApart({ stride }: Pick<Grid, 'stride'>, a: number, b: number): number {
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

export function gridOf({ level, damage, tank, facing, taken }: GameState): Grid {
  const stride = level.width + 2
  const hits = borderedHits(level)
  forEachDamaged(damage, (cell, shots) => (hits[cellOf({ stride }, cell)] -= shots))
  const stars = new Map<number, number>()
  level.stars.forEach((star, index) => taken.includes(index) || stars.set(cellOf({ stride }, star), index))
  return {
    stride,
    hits,
    offsets: stepOffsets(stride),
    tank: cellOf({ stride }, tank),
    facing: FACINGS.indexOf(facing),
    stars,
    star: stars.keys().next().value ?? cellOf({ stride }, tank),
    turnCost: turnCost(level),
  }
}

/** A way from the tank to the last star, as the facing of each move. */
export type Path = number[]

/** The shots for entering each cell of one path. Only a way to several stars comes back to a wall that it broke. */
function shotsAlong({ hits, stars }: Grid): (cell: number) => number {
  if (stars.size <= 1) return (cell) => hits[cell]
  const standing = hits.slice()
  return (cell) => {
    const shots = standing[cell]
    standing[cell] = 0
    return shots
  }
}

export function tallyOf(grid: Grid, path: Path): Tally {
  const shotsFor = shotsAlong(grid)
  let { tank: cell, facing } = grid
  let shots = 0
  let turns = 0
  for (const next of path) {
    cell += grid.offsets[next]
    shots += shotsFor(cell)
    if (next !== facing) turns++
    facing = next
  }
  return { cost: path.length + shots + turns * grid.turnCost, moves: path.length, turns, shots }
}

const ENTERING = Array.from({ length: MOST_HITS + 1 }, (_, hits) => `${'F'.repeat(hits)}M`)
const TURNS = FACINGS.map((facing) => TURN_TO[facing])

/** The route's tally counts on from `before`. */
export function routeAlong(grid: Grid, path: Path, before: Tally): Route {
  const shotsFor = shotsAlong(grid)
  const isTour = grid.stars.size > 1
  const order = isTour ? [] : [...grid.stars.values()]
  let { tank: cell, facing } = grid
  const corners: number[] = []
  let isCorner = true
  let actions = ''
  for (const next of path) {
    if (next !== facing) actions += TURNS[next]
    if (next !== facing || isCorner) corners.push(boardIndex(grid, cell))
    cell += grid.offsets[next]
    actions += ENTERING[shotsFor(cell)]
    facing = next
    const star = isTour ? grid.stars.get(cell) : undefined
    isCorner = star !== undefined && !order.includes(star)
    if (star !== undefined && isCorner) order.push(star)
  }
  corners.push(boardIndex(grid, cell))
  return { actions, tally: tallySum(before, tallyOf(grid, path)), corners: Int32Array.from(corners), order }
}
