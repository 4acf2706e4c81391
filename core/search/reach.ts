import { startState, type GameState } from '../game/step'
import type { Level } from '../map/draft'
import { costAt, fieldOf, shellFieldOf, SHELLS_ONLY } from './field'
import { boardIndex, gridOf, type Grid } from './grid'
import { ShellTrees } from './tour/shells'
import { allStars, taskOf } from './tour/task'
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

/** The fewest shells that take every star left, or Infinity if no number does. */
export function fewestShells(grid: Grid, watch: Watch): number {
  if (grid.stars.size > 1) {
    const task = taskOf(grid, null)
    return new ShellTrees(task, watch).needed(allStars(task), task.tank)
  }
  const shells = costAt(shellFieldOf(grid, watch), grid.tank)
  return shells === UNREACHED ? Infinity : shells
}

/** Whether the level can still be finished. This is far cheaper than solving, and never gives up. */
export function canReachStar(state: GameState, watch: Watch): boolean {
  const grid = gridOf(state)
  const shells = state.shells ?? UNREACHED - 1
  if (grid.stars.size > 1) {
    // Having enough for each star on its own way settles it sooner.
    const field = fieldOf({ ...grid, star: grid.tank }, SHELLS_ONLY, 'whole', watch)
    if ([...grid.stars.keys()].reduce((sum, star) => sum + costAt(field, star), 0) <= shells) return true
  }
  return fewestShells(grid, watch) <= shells
}
