// The textbook searches, shown side by side. They ignore the ammo, and never supply "the optimum".
import type { Route } from '../game/replay'
import { startState } from '../game/step'
import type { Level } from '../map/draft'
import { pointAt, type Point } from '../map/geometry'
import { doubled } from './doubled'
import { fieldOf, pathAlong, truePrices } from './field'
import { BLOCKED, boardIndex, gridOf, tallyOf, routeAlong, type Grid, type Path } from './grid'
import { UNWATCHED, WATCH_EVERY, type Watch } from './watch'

export const SEARCHES = ['bfs', 'coursework', 'dijkstra', 'astar'] as const
export type SearchName = (typeof SEARCHES)[number]

/** Larger maps get the table without the animation. */
export const MOST_TRACED_CELLS = 128 * 128
const DOWN_UP_RIGHT_LEFT = [2, 0, 1, 3]

/** One entry of the queue. Times count expansions: it waits while `pushedAt <= time < leftAt`. */
export interface QueueEntry {
  readonly cell: number
  readonly facing: number
  readonly priority: number
  readonly pushedAt: number
  leftAt: number
  /** False for one that a cheaper entry replaced, or that was still waiting at the end. */
  expanded: boolean
}

export interface SearchResult {
  readonly name: SearchName
  readonly route: Route | null
  readonly expanded: number
  /** The cell on a best route that `coursework` closed with the wrong facing, when that cost it the optimum. */
  readonly closedTooSoon: Point | null
  /** In the order pushed. */
  readonly trace: QueueEntry[] | null
}

/** The cost on an empty board: the distance, and a turn for each needed direction that is not the present one. */
function estimate({ star, stride, turnCost }: Grid, cell: number, facing: number): number {
  const dx = (star % stride) - (cell % stride)
  const dy = Math.floor(star / stride) - Math.floor(cell / stride)
  const turns =
    Number(dx !== 0 && facing !== (dx > 0 ? 1 : 3)) + Number(dy !== 0 && facing !== (dy > 0 ? 2 : 0))
  return Math.abs(dx) + Math.abs(dy) + turns * turnCost
}

// An entry is three numbers: its cell and facing, its cost, and its parent.
const WIDTH = 3

function closedTooSoon(
  grid: Grid,
  found: number,
  entryAt: (cell: number) => [facing: number, cost: number],
): number | null {
  const best = pathAlong(grid, fieldOf(grid, truePrices(grid), 'toTank', UNWATCHED))
  if (tallyOf(grid, best).cost === found) return null
  let { tank: cell, facing } = grid
  let cost = 0
  for (const next of best) {
    const [closedFacing, closedCost] = entryAt(cell)
    cost += next === facing ? 0 : grid.turnCost
    if (closedCost + (next === closedFacing ? 0 : grid.turnCost) > cost) return cell
    cell += grid.offsets[next]
    cost += 1 + grid.hits[cell]
    facing = next
  }
  return cell
}

export function runSearch(level: Level, name: SearchName, watch: Watch): SearchResult {
  const start = startState({ ...level, ammo: null })
  const grid = gridOf(start)
  const { hits, offsets, turnCost } = grid
  const closesCells = name === 'bfs' || name === 'coursework'
  const placeOf = (state: number): number => (closesCells ? state >> 2 : state)
  const trace: QueueEntry[] | null = level.tiles.length <= MOST_TRACED_CELLS ? [] : null
  const latest = new Int32Array(4 * hits.length).fill(-1)
  const buckets: number[][] = []
  let entries: Int32Array = new Int32Array(WIDTH * 256)
  let count = 0
  let expanded = 0

  const push = (cell: number, facing: number, cost: number, parent: number): void => {
    const state = 4 * cell + facing
    const rival = latest[placeOf(state)]
    if (rival >= 0 && (closesCells || entries[WIDTH * rival + 1] <= cost)) return
    if (rival >= 0 && trace) trace[rival].leftAt = expanded
    if (WIDTH * count === entries.length) entries = doubled(entries)
    entries[WIDTH * count] = state
    entries[WIDTH * count + 1] = cost
    entries[WIDTH * count + 2] = parent
    const priority = name === 'astar' ? cost + estimate(grid, cell, facing) : cost
    trace?.push({
      cell: boardIndex(grid, cell),
      facing,
      priority,
      pushedAt: expanded,
      leftAt: Infinity,
      expanded: false,
    })
    ;(buckets[priority] ??= []).push(count)
    latest[placeOf(state)] = count++
  }

  const finish = (last: number): SearchResult => {
    const path: Path = []
    for (let entry = last; entry > 0; entry = entries[WIDTH * entry + 2])
      path.push(entries[WIDTH * entry] & 3)
    const entryAt = (cell: number): [number, number] => [
      entries[WIDTH * latest[cell]] & 3,
      entries[WIDTH * latest[cell] + 1],
    ]
    const route = routeAlong(grid, path.reverse(), start.tally)
    const culprit = name === 'coursework' ? closedTooSoon(grid, route.tally.cost, entryAt) : null
    return {
      name,
      route,
      expanded,
      trace,
      closedTooSoon: culprit === null ? null : pointAt(level, boardIndex(grid, culprit)),
    }
  }

  push(grid.tank, grid.facing, 0, -1)
  for (let priority = 0; priority < buckets.length; priority++) {
    for (const entry of buckets[priority] ?? []) {
      const state = entries[WIDTH * entry]
      if (latest[placeOf(state)] !== entry) continue
      if (++expanded % WATCH_EVERY === 0) watch(WATCH_EVERY)
      if (trace) Object.assign(trace[entry], { leftAt: expanded, expanded: true })
      if (state >> 2 === grid.star) return finish(entry)

      for (const facing of DOWN_UP_RIGHT_LEFT) {
        const to = (state >> 2) + offsets[facing]
        if (hits[to] === BLOCKED) continue
        const extras = name === 'bfs' ? 0 : hits[to] + (facing === (state & 3) ? 0 : turnCost)
        push(to, facing, entries[WIDTH * entry + 1] + 1 + extras, entry)
      }
    }
    buckets[priority] = []
  }
  return { name, route: null, expanded, trace, closedTooSoon: null }
}
