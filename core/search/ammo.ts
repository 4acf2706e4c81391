// The optimum when the shells suffice for some route, but not for the best one.
import type { Limits } from './answer'
import { leastCost, type Bounds, type Guide } from './bounds'
import type { Grid, Path } from './grid'
import { searchWithin } from './labels'
import { UNREACHED } from './words'

/**
 * Searches under a limit on the total that widens from the lower bound, since a tight limit prunes the most.
 * When the passes together have done `mostWork`, the bounds are too weak for that to pay.
 */
function searchWidening(
  grid: Grid,
  shells: number,
  { guide, feasible }: Bounds,
  mostWork: number,
  limits: Limits,
): Path | 'tired' | 'limit' {
  const least = leastCost(grid, shells, guide)
  const known = feasible?.cost ?? UNREACHED
  let work = 0
  for (let slack = 0, ruledOut = least - 1; ruledOut < known - 1; slack = 2 * slack + 1) {
    const bound = Math.min(least + slack, known - 1)
    const pass = searchWithin(grid, shells, guide, { bound, mostWork: mostWork - work }, limits)
    if (pass.outcome !== 'none') return pass.outcome
    work += pass.work
    ruledOut = bound
  }
  return feasible?.path ?? 'tired'
}

export function solveWithAmmo(grid: Grid, shells: number, bounds: Bounds, limits: Limits): Path | 'limit' {
  const { guide, feasible } = bounds
  // With no route in hand, a shell is worth more than any surcharge tried, and the bounds are far too low.
  const widened = feasible ? searchWidening(grid, shells, bounds, 2 * grid.hits.length, limits) : 'tired'
  if (widened !== 'tired') return widened

  const bound = (feasible?.cost ?? UNREACHED) - 1
  const { outcome } = searchWithin(
    grid,
    shells,
    feasible ? guide : { ...guide, fields: [] },
    { bound, mostWork: Infinity },
    limits,
  )
  return typeof outcome !== 'string' ? outcome : outcome === 'none' && feasible ? feasible.path : 'limit'
}

/** Tries bounds that were made for another state of the same map, which costs far less than making new ones. */
export function solveByOldGuide(grid: Grid, shells: number, guide: Guide, limits: Limits): Path | null {
  const found = searchWidening(grid, shells, { guide, feasible: null }, grid.hits.length, limits)
  return typeof found === 'string' ? null : found
}
