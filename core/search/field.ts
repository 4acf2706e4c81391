import { BLOCKED, type Grid, type Path } from './grid'
import { WATCH_EVERY, type Watch } from './watch'

// A cell is one word: its cost, over the hits needed to enter it (2 bits), over a mask of facings (4 bits).
const COST_SHIFT = 6
const HITS_SHIFT = 4
const HITS_BITS = 3 << HITS_SHIFT
export const UNREACHED = 2 ** (31 - COST_SHIFT) - 1

/** By a cell's hits. A blocked cell has a cost of -1, which nothing improves on. */
const FRESH_WORDS = Int32Array.from({ length: 256 }, (_, hits) =>
  hits === BLOCKED ? -1 << COST_SHIFT : (UNREACHED << COST_SHIFT) | (hits << HITS_SHIFT),
)

/** Whole numbers. A turn is 0 or 1, and costs no more than a move. */
export interface Prices {
  readonly move: number
  readonly turn: number
  readonly shell: number
}

/** Under these, a field's costs are the fewest shells that reach the star. */
export const SHELLS_ONLY: Prices = { move: 0, turn: 0, shell: 1 }

/**
 * The cheapest way to the star from every cell. Any turn costs the same, so a cell's four facings differ by
 * at most 1: one cost and a mask of the facings that achieve it stand for all four.
 */
export interface Field {
  readonly prices: Prices
  readonly words: Int32Array
  /** Costs up to this are final. A search that stopped early knows of the rest only that they are no lower. */
  readonly horizon: number
}

export function truePrices(grid: Grid): Prices {
  return { move: 1, turn: grid.turnCost, shell: 1 }
}

/** Waiting cells are never further ahead than the dearest step, so a ring of buckets holds them all. */
class Ring {
  readonly wrap: number
  /** Where each bucket's next cell goes. Bucket i starts at i × capacity. */
  readonly ends: Int32Array
  capacity = 64
  slots: Int32Array
  /** The cells last taken out. */
  taken = new Int32Array(this.capacity)

  constructor(dearestStep: number) {
    this.wrap = 2 ** (32 - Math.clz32(dearestStep)) - 1
    this.ends = Int32Array.from({ length: this.wrap + 1 }, (_, bucket) => bucket * this.capacity)
    this.slots = new Int32Array(this.ends.length * this.capacity)
  }

  sizeAt(cost: number): number {
    return this.ends[cost & this.wrap] - (cost & this.wrap) * this.capacity
  }

  /** Empties a bucket into `taken`, without the cells that have since been reached more cheaply. */
  take(cost: number, words: Int32Array): number {
    const { slots, taken } = this
    const start = (cost & this.wrap) * this.capacity
    let count = 0
    for (let slot = start, end = this.ends[cost & this.wrap]; slot < end; slot++) {
      taken[count] = slots[slot]
      count -= (cost - 1 - (words[slots[slot]] >> COST_SHIFT)) >> 31
    }
    this.ends[cost & this.wrap] = start
    return count
  }

  makeRoom(cost: number, more: number): void {
    while (this.sizeAt(cost) + more >= this.capacity) {
      const { slots, capacity, ends, taken } = this
      this.capacity *= 2
      this.slots = new Int32Array(2 * slots.length)
      this.taken = new Int32Array(this.capacity)
      this.taken.set(taken)
      ends.forEach((end, bucket) => {
        this.slots.set(slots.subarray(bucket * capacity, end), bucket * this.capacity)
        ends[bucket] = end + bucket * capacity
      })
    }
  }
}

/**
 * Offers each taken cell to its four neighbours. On a random map every comparison here is a coin toss for the
 * processor, so it is written without branches: `x >> 31` is all ones when x is negative, and else zero.
 */
function spread(
  words: Int32Array,
  ring: Ring,
  count: number,
  cost: number,
  stride: number,
  prices: Prices,
): void {
  const { slots, ends, taken, wrap } = ring
  const { move, turn, shell } = prices
  for (let i = 0; i < count; i++) {
    const cell = taken[i]
    const word = words[cell]
    const afterTurn = (cost + move + turn + Math.imul(shell, (word >> HITS_SHIFT) & 3)) | 0
    offer(words, slots, ends, wrap, (cell + stride) | 0, (afterTurn - (word & turn)) | 0, 1)
    offer(words, slots, ends, wrap, (cell - 1) | 0, (afterTurn - ((word >> 1) & turn)) | 0, 2)
    offer(words, slots, ends, wrap, (cell - stride) | 0, (afterTurn - ((word >> 2) & turn)) | 0, 4)
    offer(words, slots, ends, wrap, (cell + 1) | 0, (afterTurn - ((word >> 3) & turn)) | 0, 8)
  }
}

function offer(
  words: Int32Array,
  slots: Int32Array,
  ends: Int32Array,
  wrap: number,
  cell: number,
  cost: number,
  facingBit: number,
): void {
  const word = words[cell]
  const over = (cost - (word >> COST_SHIFT)) | 0
  const isCheaper = over >> 31
  const kept = word & (~isCheaper | HITS_BITS)
  words[cell] = kept | ((cost << COST_SHIFT) & isCheaper) | (facingBit & ((over - 1) >> 31))
  const end = ends[cost & wrap]
  slots[end] = cell
  ends[cost & wrap] = end - isCheaper
}

function freshWords(hits: Uint8Array): Int32Array {
  const words = new Int32Array(hits.length)
  for (let cell = 0; cell < hits.length; cell++) words[cell] = FRESH_WORDS[hits[cell]]
  return words
}

/** Dial's algorithm, backwards from the star. It stops at the tank unless `whole` is asked for. */
export function fieldOf(grid: Grid, prices: Prices, extent: 'toTank' | 'whole', watch: Watch): Field {
  const { move, turn, shell } = prices
  const words = freshWords(grid.hits)
  const ring = new Ring(move + turn + 2 * shell)
  words[grid.star] = 0b1111
  ring.slots[ring.ends[0]++] = grid.star

  let horizon = UNREACHED
  let work = 0
  for (let cost = 0, lastBusy = 0; cost <= lastBusy + ring.wrap;) {
    // With free moves a bucket fills again while it is being emptied.
    if (ring.sizeAt(cost) === 0) {
      cost++
      continue
    }
    if (extent === 'toTank' && words[grid.tank] >> COST_SHIFT === cost) {
      horizon = cost
      break
    }
    const count = ring.take(cost, words)
    for (let hits = 0; hits <= 2; hits++) {
      ring.makeRoom(cost + move + hits * shell, 4 * count)
      ring.makeRoom(cost + move + hits * shell + turn, 4 * count)
    }
    spread(words, ring, count, cost, grid.stride, prices)
    lastBusy = cost
    work += count
    if (work < WATCH_EVERY) continue
    watch(work)
    work = 0
  }
  watch(work)
  return { prices, words, horizon }
}

/** The cost from a cell, facing the best way; past the horizon, a lower bound on it. */
export function costAt({ words, horizon }: Field, cell: number): number {
  return Math.min(horizon, words[cell] >>> COST_SHIFT)
}

/** As `costAt`, for one facing. */
export function costFrom({ words, prices, horizon }: Field, cell: number, facing: number): number {
  const cost = words[cell] >>> COST_SHIFT
  if (cost > horizon || cost === UNREACHED) return horizon
  return cost + (prices.turn & ~(words[cell] >> facing))
}

/**
 * Follows the field from the tank, straight on where that is as good. With free turns the first move ignores
 * the tank's facing, or a hint could send it turning to and fro between two equal routes.
 */
export function pathAlong(grid: Grid, { words }: Field): Path {
  const path: Path = []
  let facing = grid.turnCost > 0 ? grid.facing : 0
  for (let cell = grid.tank; cell !== grid.star; cell += grid.offsets[facing]) {
    const word = words[cell]
    if (!((word >> facing) & 1)) facing = 31 - Math.clz32(word & -word)
    path.push(facing)
  }
  return path
}

export function shellFieldOf(grid: Grid, watch: Watch): Field {
  return fieldOf(grid, SHELLS_ONLY, 'toTank', watch)
}
