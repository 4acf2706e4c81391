import { startState, type GameState } from '../game/step'
import type { Level } from '../map/draft'
import { costAt, fieldOf, shellFieldOf, SHELLS_ONLY } from './field'
import { boardIndex, gridOf } from './grid'
import type { Watch } from './watch'
import { UNREACHED } from './words'

/** Marks with 1 each cell that the tank can get to with the shells it has. */
export function reachableCells(level: Level, watch: Watch): Uint8Array {
  // A field spreads from the star, so one that starts at the tank measures the shells to every cell.
  const grid = gridOf(startState({ ...level, stars: [level.tank] }))
  const field = fieldOf(grid, SHELLS_ONLY, 'whole', watch)
  const shells = level.ammo ?? UNREACHED - 1
  const reachable = new Uint8Array(level.tiles.length)
  grid.hits.forEach((hits, cell) => {
    if (costAt(field, cell) + hits <= shells) reachable[boardIndex(grid, cell)] = 1
  })
  return reachable
}

/** Far cheaper than solving, and never gives up. */
export function canReachStar(state: GameState, watch: Watch): boolean {
  const grid = gridOf(state)
  return costAt(shellFieldOf(grid, watch), grid.tank) <= (state.shells ?? UNREACHED - 1)
}
