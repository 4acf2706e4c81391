// What a map's designer wants to know besides the optimum: whether it is unique, and whom it fools.
import { startState } from '../game/step'
import type { Level } from '../map/draft'
import { costFrom, fieldOf, truePrices } from './field'
import { BLOCKED, boardIndex, gridOf, type Grid } from './grid'
import { runSearch } from './teaching'
import { WATCH_EVERY, type Watch } from './watch'

/** Past this many states the routes are not counted. An open map of 300×300 with free turns has about as many. */
const MOST_STATES = 200_000

export interface Ties {
  /** Routes differ in the cells that they drive through. From where a wall is shot makes no other route. */
  readonly count: bigint
  /** The cells between the tank and the star that every best route passes, as indices on the board. */
  readonly shared: number[]
}

/** By how much a search's route is dearer than the best, or that it needs more shells than there are. */
export type Miss = number | 'out-of-shells'

export interface Design {
  /** Null if there is too much to count. */
  readonly ties: Ties | null
  readonly misses: Record<'bfs' | 'coursework', Miss>
}

interface State {
  readonly cell: number
  readonly facing: number
  readonly spent: number
  readonly next: State[]
  /** The ways here from the tank, and from here to the star. */
  before: bigint
  after: bigint
}

/** In order of cost, the states that a route of the optimum's cost may pass. Null past the cap. */
function statesWithin(grid: Grid, shells: number | null, optimum: number, watch: Watch): State[] | null {
  const { hits, offsets, turnCost } = grid
  const field = fieldOf(grid, truePrices(grid), 'whole', watch)
  const start: State = { cell: grid.tank, facing: grid.facing, spent: 0, next: [], before: 1n, after: 0n }
  const byCost = new Map([[0, new Map([[0, start]])]])
  const fewestSpent = new Map<number, number>()
  const states: State[] = []

  for (let cost = 0; cost <= optimum; cost++) {
    // A state is no use after a cheaper one in its place that spent no more. One of equal cost is a tie, and stays.
    const useful = [...(byCost.get(cost)?.values() ?? [])].filter(
      ({ cell, facing, spent }) => spent < (fewestSpent.get(4 * cell + facing) ?? Infinity),
    )
    byCost.delete(cost)
    for (const state of useful) {
      if (states.push(state) > MOST_STATES) return null
      if (states.length % WATCH_EVERY === 0) watch(WATCH_EVERY)
      const place = 4 * state.cell + state.facing
      fewestSpent.set(place, Math.min(state.spent, fewestSpent.get(place) ?? Infinity))
      for (let facing = 0; facing < 4 && state.cell !== grid.star; facing++) {
        const cell = state.cell + offsets[facing]
        const spent = shells === null ? 0 : state.spent + hits[cell]
        const total = cost + 1 + hits[cell] + (facing === state.facing ? 0 : turnCost)
        if (
          hits[cell] === BLOCKED ||
          spent > (shells ?? 0) ||
          total + costFrom(field, cell, facing) > optimum
        )
          continue
        const peers = byCost.get(total) ?? new Map<number, State>()
        const key = 4 * (spent * hits.length + cell) + facing
        const next = peers.get(key) ?? { cell, facing, spent, next: [], before: 0n, after: 0n }
        byCost.set(total, peers.set(key, next))
        next.before += state.before
        state.next.push(next)
      }
    }
  }
  return states
}

/** A best route never enters a cell twice, so a cell is shared just when the routes through it are all of them. */
export function tiesOf(level: Level, optimum: number, watch: Watch): Ties | null {
  const grid = gridOf(startState(level))
  const states = statesWithin(grid, level.ammo, optimum, watch)
  if (!states) return null
  const through = new Map<number, bigint>()
  for (const state of states.toReversed()) {
    state.after = state.cell === grid.star ? 1n : state.next.reduce((ways, { after }) => ways + after, 0n)
    through.set(state.cell, (through.get(state.cell) ?? 0n) + state.before * state.after)
  }
  const count = states[0].after
  const shared = [...through].filter(
    ([cell, ways]) => ways === count && cell !== grid.tank && cell !== grid.star,
  )
  return { count, shared: shared.map(([cell]) => boardIndex(grid, cell)) }
}

/** For a level with one star, whose optimum is known. */
export function designOf({ level, optimum }: { level: Level; optimum: number }, watch: Watch): Design {
  const missOf = (search: keyof Design['misses']): Miss => {
    const tally = runSearch(level, search, watch).route?.tally
    return tally && tally.shots <= (level.ammo ?? Infinity) ? tally.cost - optimum : 'out-of-shells'
  }
  return {
    ties: tiesOf(level, optimum, watch),
    misses: { bfs: missOf('bfs'), coursework: missOf('coursework') },
  }
}
