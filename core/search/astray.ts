// Finds the step at which a search that closes cells lost the last of the best routes.
import { FACINGS, type Facing } from '../map/geometry'
import { costFrom, fieldOf, truePrices } from './field'
import { BLOCKED, boardIndex, type Grid } from './grid'
import type { Watch } from './watch'

/** A way into a cell, at its true cost. */
interface Way {
  readonly facing: Facing
  readonly cost: number
}

export interface Astray {
  readonly step: number
  /** On the board. The search closed it one way, and the best route that lasted longest needed it another. */
  readonly cell: number
  readonly closed: Way
  readonly needed: Way
  /** How far over the optimum it ends. */
  readonly over: number
}

/** How a search closed a cell. `order` is the entry's place among all that entered the queue. */
export interface Closing {
  readonly order: number
  readonly step: number
  readonly facing: number
  readonly cost: number
}

/** What first barred a route. Its order is Infinity while nothing has. */
type Bar = { readonly order: number; readonly astray: Astray | null }

export function costOfMove({ hits, turnCost }: Grid, from: number, to: number, facing: number): number {
  return 1 + hits[to] + (facing === from ? 0 : turnCost)
}

/**
 * A best route is barred once one of its cells is closed with another facing or cost. This follows all the best
 * routes at once, in order of cost, and keeps for each state the way to it that was barred last.
 */
export function astrayOf(
  grid: Grid,
  found: number,
  closingOf: (cell: number) => Closing | null,
  watch: Watch,
): Astray | null {
  const field = fieldOf(grid, truePrices(grid), 'whole', watch)
  const best = costFrom(field, grid.tank, grid.facing)
  if (found === best) return null
  const statesByCost: (Map<number, Bar> | undefined)[] = [
    new Map([[4 * grid.tank + grid.facing, { order: Infinity, astray: null }]]),
  ]

  const barred = (before: Bar, cell: number, facing: number, cost: number): Bar => {
    const closing = closingOf(cell)
    if (!closing || closing.order > before.order || (closing.facing === facing && closing.cost === cost))
      return before
    const closed = { facing: FACINGS[closing.facing], cost: closing.cost }
    const needed = { facing: FACINGS[facing], cost }
    return {
      order: closing.order,
      astray: { step: closing.step, cell: boardIndex(grid, cell), closed, needed, over: found - best },
    }
  }

  for (let cost = 0; cost < best; cost++) {
    for (const [state, before] of statesByCost[cost] ?? []) {
      for (let facing = 0; facing < 4; facing++) {
        const to = (state >> 2) + grid.offsets[facing]
        if (grid.hits[to] === BLOCKED) continue
        const total = cost + costOfMove(grid, state & 3, to, facing)
        if (total + (to === grid.star ? 0 : costFrom(field, to, facing)) !== best) continue
        const states = (statesByCost[total] ??= new Map<number, Bar>())
        const bar = barred(before, to, facing, total)
        if (bar.order > (states.get(4 * to + facing)?.order ?? -1)) states.set(4 * to + facing, bar)
      }
    }
    watch(statesByCost[cost]?.size ?? 0)
    statesByCost[cost] = undefined
  }
  const arrivals = [...(statesByCost[best]?.values() ?? [])]
  return arrivals.reduce((last, bar) => (bar.order > last.order ? bar : last)).astray
}
