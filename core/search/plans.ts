// Simple ways to play, which a good map defeats.
import { costAt, fieldOf, pathAlong, truePrices } from './field'
import { BLOCKED, type Grid, type Path } from './grid'
import type { Watch } from './watch'
import { UNREACHED, type Prices } from './words'

export type Plan = 'no-shots' | 'fewest-moves'

function cheapest(grid: Grid, prices: Prices, watch: Watch): Path | null {
  const field = fieldOf(grid, prices, 'toTank', watch)
  return costAt(field, grid.tank) === UNREACHED ? null : pathAlong(grid, field)
}

export const PLANS: Record<Plan, (grid: Grid, watch: Watch) => Path | null> = {
  'no-shots': (grid, watch) =>
    cheapest({ ...grid, hits: grid.hits.map((hits) => (hits > 0 ? BLOCKED : 0)) }, truePrices(grid), watch),

  'fewest-moves': (grid, watch) => {
    const best = cheapest(grid, truePrices(grid), watch)
    // With a move dearer than all the turns and shots of a route, the cheapest has the fewest moves.
    return best && cheapest(grid, { move: 3 * best.length + 1, turn: grid.turnCost, shell: 1 }, watch)
  },
}
