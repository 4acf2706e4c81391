import { costFrom, fieldOf, pathAlong, truePrices } from './field'
import { tallyOf, type Grid, type Path } from './grid'
import type { Watch } from './watch'
import type { Field } from './words'

/** The surcharge λ on a shell is a whole number, and this keeps the ring of buckets small. */
const MOST_SURCHARGE = 250
const MOST_FIELDS = 9

export interface PricedPath {
  readonly path: Path
  readonly cost: number
  readonly shots: number
}

export function pricedPathAlong(grid: Grid, field: Field): PricedPath {
  const path = pathAlong(grid, field)
  return { path, ...tallyOf(grid, path) }
}

/** A field that prices a shell at 1 + λ shows that the rest costs at least `field − λ × shells left`. */
export function lowerBound(field: Field, cell: number, facing: number, shells: number): number {
  return costFrom(field, cell, facing) - (field.prices.shell - 1) * shells
}

export interface Bounds {
  /** The one with the strongest bound at the start comes first. */
  readonly fields: Field[]
  readonly least: number
  /** The cheapest route met on the way that keeps to the ammo. It need not be the optimum. */
  readonly feasible: PricedPath | null
}

/**
 * Looks for the λ with the strongest bound: raises it until the cheapest route keeps to the ammo, and then
 * tries the λ at which the last route over the limit and the last one under it cost the same.
 */
export function boundsFor(grid: Grid, shells: number, plain: Field, watch: Watch): Bounds {
  const strength = (field: Field): number => lowerBound(field, grid.tank, grid.facing, shells)
  const fields = [plain]
  const tried = new Set([0])
  let over = pricedPathAlong(grid, plain)
  let under: PricedPath | null = null
  let feasible: PricedPath | null = null
  let least = strength(plain)

  for (let surcharge = 2; !tried.has(surcharge) && fields.length < MOST_FIELDS;) {
    tried.add(surcharge)
    const prices = { ...truePrices(grid), shell: 1 + surcharge }
    const field = fieldOf(grid, prices, 'toTank', watch)
    fields.push(field)
    least = Math.max(least, strength(field))

    const found = pricedPathAlong(grid, field)
    if (found.shots > shells) over = found
    else {
      under = found
      if (!feasible || found.cost < feasible.cost) feasible = found
    }
    if (feasible?.cost === least) break
    const next = under ? (under.cost - over.cost) / (over.shots - under.shots) : 6 * surcharge
    surcharge = Math.min(MOST_SURCHARGE, Math.max(1, Math.round(next)))
  }
  return { fields: fields.sort((a, b) => strength(b) - strength(a)), least, feasible }
}
