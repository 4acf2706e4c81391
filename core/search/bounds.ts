import { costFrom, DEAREST_TURN, fieldOf, pathAlong, type Field } from './field'
import { priceOf, type Grid, type Path } from './grid'
import type { Watch } from './watch'

/** Prices are whole numbers, so the surcharge λ on a shell is counted in thirds. */
const SCALE = DEAREST_TURN
const MOST_SURCHARGE = 2048 * SCALE
const MOST_FIELDS = 9

export interface PricedPath {
  readonly path: Path
  readonly cost: number
  readonly shots: number
}

export function pricedPathAlong(grid: Grid, field: Field): PricedPath {
  const path = pathAlong(grid, field)
  return { path, ...priceOf(grid, path) }
}

/** A field that prices a shell at 1 + λ shows that the rest costs at least `field − λ × shells left`. */
export function lowerBound(field: Field, cell: number, facing: number, shells: number): number {
  const { move, shell } = field.prices
  return Math.ceil((costFrom(field, cell, facing) - (shell - move) * shells) / move)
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

  for (let surcharge = 2 * SCALE; !tried.has(surcharge) && fields.length < MOST_FIELDS;) {
    tried.add(surcharge)
    const prices = { move: SCALE, turn: SCALE * grid.turnCost, shell: SCALE + surcharge }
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
    const next = under ? (SCALE * (under.cost - over.cost)) / (over.shots - under.shots) : 6 * surcharge
    surcharge = Math.min(MOST_SURCHARGE, Math.max(1, Math.round(next)))
  }
  return { fields: fields.sort((a, b) => strength(b) - strength(a)), least, feasible }
}
