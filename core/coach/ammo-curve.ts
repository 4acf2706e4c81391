import type { Route } from '../game/replay'
import { startState } from '../game/step'
import { MAX_AMMO, type Level } from '../map/draft'
import { createSolver } from '../search/solver'
import type { Watch } from '../search/watch'

const MOST_POINTS = 16

export interface AmmoPoint {
  readonly shells: number
  readonly route: Route
}

/** The optimum from the fewest shells that finish the level to one more than the best route can use. */
export function ammoCurve(level: Level, watch: Watch): AmmoPoint[] {
  const solver = createSolver({ watch })
  const start = startState(level)
  const unlimited = solver.bestFrom({ ...start, shells: null })
  if (unlimited.kind !== 'solved') return []

  const fewest = solver.fewestShells(start)
  const most = Math.min(MAX_AMMO, unlimited.tally.shots + 1)
  const count = Math.max(0, Math.min(MOST_POINTS, most - fewest + 1))
  const amounts = new Set(
    Array.from(
      { length: count },
      (_, i) => fewest + Math.round((i * (most - fewest)) / Math.max(1, count - 1)),
    ),
  )
  if (level.ammo !== null && level.ammo >= fewest && level.ammo <= most) amounts.add(level.ammo)
  return [...amounts]
    .sort((a, b) => a - b)
    .flatMap((shells) => {
      const route = solver.bestFrom({ ...start, shells })
      return route.kind === 'solved' ? [{ shells, route }] : []
    })
}
