import { boundsFor, lowerBound } from './bounds'
import { doubled } from './doubled'
import { costAt } from './field'
import { BLOCKED, type Grid, type Path } from './grid'
import { WATCH_EVERY, type Watch } from './watch'
import type { Field } from './words'

// A label packs its cell (21 bits) over its shells left (10 bits), and its parent over its facing.
const SHELL_BITS = 10
const SHELL_MASK = (1 << SHELL_BITS) - 1
/** A step costs at most 4: a turn, two shots and a move. */
const RING = 5
/** A label is far slower to expand than a cell of a field, above all while it touches fresh memory. */
const LABELS_PER_WATCH = WATCH_EVERY / 16
const MOST_COPIED = 2 ** 21

export interface AmmoProblem {
  readonly grid: Grid
  readonly shells: number
  /** The optimum with unlimited shells. */
  readonly plain: Field
  readonly shellsNeeded: Field
  readonly mostLabels: number
}

/** Copying a huge array cannot be cancelled, so a large one goes straight to the cap. Untouched pages cost nothing. */
function enlarged(labels: Int32Array, mostLabels: number): Int32Array {
  if (labels.length < MOST_COPIED) return doubled(labels)
  const whole = new Int32Array(2 * mostLabels)
  whole.set(labels)
  return whole
}

function pathTo(labels: Int32Array, last: number): Path {
  const path: Path = []
  for (let label = last; label !== 0; label = labels[2 * label + 1] >> 2) path.push(labels[2 * label + 1] & 3)
  return path.reverse()
}

/** Dijkstra over (cell, facing, shells left), without the states that cannot finish within `bound`. */
function searchWithin(
  problem: AmmoProblem,
  fields: Field[],
  bound: number,
  watch: Watch,
): Path | 'none' | 'limit' {
  const { grid, shells, shellsNeeded, mostLabels } = problem
  const { hits, offsets, turnCost } = grid
  // Labels leave in order of cost, so a later one at the same place matters only if it has more shells.
  const shellsToBeat = new Uint16Array(4 * hits.length)
  const buckets: number[][] = Array.from({ length: RING }, () => [])
  let labels: Int32Array = new Int32Array(1024)
  let count = 1
  let work = 0
  labels[0] = (grid.tank << SHELL_BITS) | shells
  labels[1] = turnCost > 0 ? grid.facing : 0
  buckets[0].push(0)

  for (let cost = 0; buckets.some((bucket) => bucket.length > 0); cost++) {
    const bucket = buckets[cost % RING]
    for (let label = bucket.pop(); label !== undefined; label = bucket.pop()) {
      if (++work % LABELS_PER_WATCH === 0) watch(LABELS_PER_WATCH)
      const cell = labels[2 * label] >> SHELL_BITS
      const left = labels[2 * label] & SHELL_MASK
      const facing = labels[2 * label + 1] & 3
      if (left < shellsToBeat[4 * cell + facing]) continue
      shellsToBeat[4 * cell + facing] = left + 1
      if (cell === grid.star) return pathTo(labels, label)

      moves: for (let next = 0; next < 4; next++) {
        const to = cell + offsets[next]
        if (hits[to] === BLOCKED) continue
        const kept = left - hits[to]
        if (kept < shellsToBeat[4 * to + next] || kept < costAt(shellsNeeded, to)) continue
        const total = cost + 1 + hits[to] + (next === facing ? 0 : turnCost)
        for (const field of fields) if (total + lowerBound(field, to, next, kept) > bound) continue moves

        if (count >= mostLabels) return 'limit'
        if (2 * count === labels.length) labels = enlarged(labels, mostLabels)
        labels[2 * count] = (to << SHELL_BITS) | kept
        labels[2 * count + 1] = (label << 2) | next
        buckets[total % RING].push(count++)
      }
    }
  }
  return 'none'
}

/** The exact optimum when the shells suffice for some route, but not for the best one. */
export function solveWithAmmo(problem: AmmoProblem, watch: Watch): Path | 'limit' {
  const { fields, least, feasible } = boundsFor(problem.grid, problem.shells, problem.plain, watch)
  const known = feasible?.cost ?? Infinity
  for (let slack = 0, ruledOut = least - 1; ; slack = 2 * slack + 1) {
    if (feasible && ruledOut >= known - 1) return feasible.path
    const bound = Math.min(least + slack, known - 1)
    const found = searchWithin(problem, fields, bound, watch)
    if (found !== 'none') return found
    ruledOut = bound
  }
}
