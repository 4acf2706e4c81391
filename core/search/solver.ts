// The one door to the searches. The coach and the generator ask questions, and do not know which search answers.
import type { Route } from '../game/replay'
import type { GameState, Tally } from '../game/step'
import { FACINGS } from '../map/geometry'
import { MOST_LABELS, type Limits, type Solution } from './answer'
import { cellCostsOf, type CellCosts } from './costs'
import { costAt, costFrom, pathAlong, shellFieldOf } from './field'
import { cellOf, gridOf, routeAlong, tallyOf, type Grid } from './grid'
import { OneStarSearch } from './one-star'
import { PLANS, type Plan } from './plans'
import { UNWATCHED } from './watch'
import { UNREACHED } from './words'

export { GAVE_UP, type GaveUp, type NoRoute, type Solution } from './answer'
export type { CellCosts, Plan }

export type SolveOptions = Partial<Limits>

/** What is left to do from a state of play. */
export interface Outlook {
  /** Infinity when there is no route, and NaN at the memory cap. */
  readonly cost: number
  /** What that cost is made of. It may take longer to find than the cost did. */
  tally(): Tally | null
}

/** Questions about one level are answered faster by one solver than by several. */
export interface Solver {
  /** The best way on, whose tally counts on from the state's. */
  bestFrom(state: GameState): Solution
  outlook(state: GameState): Outlook
  /** The fewest shells that finish the level, or Infinity if no number does. This never gives up. */
  fewestShells(state: GameState): number
  cellCosts(state: GameState): CellCosts
  /** The cheapest route that keeps to a simple plan. It ignores the ammo. */
  routeBy(plan: Plan, state: GameState): Route | null
}

export function createSolver({ watch = UNWATCHED, mostLabels = MOST_LABELS }: SolveOptions = {}): Solver {
  let last:
    { state: GameState; grid: Grid; search: OneStarSearch; outlooks: Map<number, Outlook> } | undefined

  function prepare(state: GameState): NonNullable<typeof last> {
    const known = last?.state.level === state.level ? last : undefined
    if (known?.state.damage === state.damage) {
      const grid = {
        ...known.grid,
        tank: cellOf(known.grid, state.tank),
        facing: FACINGS.indexOf(state.facing),
      }
      return { ...known, grid }
    }
    const search = known?.search ?? new OneStarSearch({ watch, mostLabels })
    return (last = { state, grid: gridOf(state), search, outlooks: new Map() })
  }

  function searchedOutlook(grid: Grid, search: OneStarSearch, shells: number): Outlook {
    const found = search.bestPath(grid, shells)
    watch(0)
    if (found.kind !== 'path') return { cost: found.kind === 'limit' ? NaN : Infinity, tally: () => null }
    const tally = tallyOf(grid, found.path)
    return { cost: tally.cost, tally: () => tally }
  }

  return {
    bestFrom(state) {
      const { grid, search } = prepare(state)
      const found = search.bestPath(grid, state.shells)
      return found.kind === 'path' ? { kind: 'solved', ...routeAlong(grid, found.path, state.tally) } : found
    },

    outlook(state) {
      const { grid, search, outlooks } = prepare(state)
      if (state.shells === null) {
        const field = search.plainField(grid)
        const cost = costFrom(field, grid.tank, grid.facing)
        if (cost === UNREACHED) return { cost: Infinity, tally: () => null }
        return { cost, tally: () => tallyOf(grid, pathAlong(grid, field)) }
      }
      const key = (state.shells * grid.hits.length + grid.tank) * 4 + grid.facing
      const outlook = outlooks.get(key) ?? searchedOutlook(grid, search, state.shells)
      outlooks.set(key, outlook)
      return outlook
    },

    fewestShells(state) {
      const { grid } = prepare(state)
      const shells = costAt(shellFieldOf(grid, watch), grid.tank)
      return shells === UNREACHED ? Infinity : shells
    },

    cellCosts: (state) => cellCostsOf(prepare(state).grid, state.shells, watch),

    routeBy(plan, state) {
      const { grid } = prepare(state)
      const path = PLANS[plan](grid, watch)
      return path && routeAlong(grid, path, state.tally)
    },
  }
}
