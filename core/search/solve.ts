import type { Route } from '../game/replay'
import { startState, type GameState } from '../game/step'
import type { Level } from '../map/draft'
import { MEMORY_CAP_MIB, MOST_LABELS, solveWithAmmo } from './ammo'
import { costAt, fieldOf, pathAlong, shellFieldOf, truePrices } from './field'
import { gridOf, priceOf, routeAlong, type Grid, type Path } from './grid'
import { UNWATCHED, type Watch } from './watch'
import { UNREACHED, type Field } from './words'

export type NoRoute = { kind: 'cut-off' } | { kind: 'needs-ammo'; shellsNeeded: number; shells: number }
export type GaveUp = { kind: 'limit'; mebibytes: number }
export type Solution = ({ kind: 'solved' } & Route) | NoRoute | GaveUp

export const GAVE_UP: GaveUp = { kind: 'limit', mebibytes: MEMORY_CAP_MIB }

export interface SolveOptions {
  readonly watch?: Watch
  readonly mostLabels?: number
  /** The field at true prices, if the caller has one that covers the tank. */
  readonly plain?: Field
}

export function bestPath(
  grid: Grid,
  shells: number | null,
  options: SolveOptions = {},
): { kind: 'path'; path: Path } | NoRoute | GaveUp {
  const { watch = UNWATCHED, mostLabels = MOST_LABELS } = options
  const plain = options.plain ?? fieldOf(grid, truePrices(grid), 'toTank', watch)
  if (costAt(plain, grid.tank) === UNREACHED) return { kind: 'cut-off' }
  const path = pathAlong(grid, plain)
  if (shells === null || priceOf(grid, path).shots <= shells) return { kind: 'path', path }

  const shellsNeeded = shellFieldOf(grid, watch)
  const needed = costAt(shellsNeeded, grid.tank)
  if (needed > shells) return { kind: 'needs-ammo', shellsNeeded: needed, shells }
  const found = solveWithAmmo({ grid, shells, plain, shellsNeeded, mostLabels }, watch)
  return found === 'limit' ? GAVE_UP : { kind: 'path', path: found }
}

/** The best way on from a state of play, with its damaged walls and its shells left. */
export function solveFrom(state: GameState, options?: SolveOptions): Solution {
  const grid = gridOf(state)
  const found = bestPath(grid, state.shells, options)
  return found.kind === 'path' ? { kind: 'solved', ...routeAlong(grid, found.path, state.tally) } : found
}

export function solve(level: Level, options?: SolveOptions): Solution {
  return solveFrom(startState(level), options)
}
