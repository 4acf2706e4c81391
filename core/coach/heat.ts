import type { GameState } from '../game/step'
import { createSolver, type CellCosts } from '../search/solver'
import type { Watch } from '../search/watch'

export interface Heat extends CellCosts {
  /** The top of the colour scale. */
  readonly most: number
}

export function heatOf(state: GameState, watch: Watch): Heat {
  const found = createSolver({ watch }).cellCosts(state)
  return { ...found, most: found.costs.reduce((most, cost) => Math.max(most, cost), 0) }
}
