import { BLOCKED, type Grid, type Path } from './grid'
import { WATCH_EVERY, type Watch } from './watch'

export const UNREACHED = 0x3fffffff

/** The most that two bits of excess can hold. */
export const DEAREST_TURN = 3

/** Whole numbers. A turn costs at most DEAREST_TURN, and no more than a move. */
export interface Prices {
  readonly move: number
  readonly turn: number
  readonly shell: number
}

/**
 * The cheapest way to the star from every cell. Any turn costs the same, so a cell's four facings differ by
 * at most one turn: one cost, and two bits of excess over it for each facing, stand for all four.
 */
export interface Field {
  readonly prices: Prices
  readonly costs: Int32Array
  readonly excess: Uint8Array
  /** Costs below this are final. A search that stopped early knows of the rest only that they reach it. */
  readonly horizon: number
}

/** A cell's packed excess after its cost has fallen by 0 to 3. */
const RAISED = Uint8Array.from({ length: 4 * 256 }, (_, index) =>
  [0, 2, 4, 6].reduce(
    (packed, shift) => packed | (Math.min(3, ((index >> shift) & 3) + (index >> 8)) << shift),
    0,
  ),
)

export function truePrices(grid: Grid): Prices {
  return { move: 1, turn: grid.turnCost, shell: 1 }
}

/** Dial's algorithm, backwards from the star. It stops at the tank unless `whole` is asked for. */
export function fieldOf(grid: Grid, prices: Prices, extent: 'toTank' | 'whole', watch: Watch): Field {
  const { hits, stride } = grid
  const { move, turn, shell } = prices
  const costs = new Int32Array(hits.length).fill(UNREACHED)
  const excess = new Uint8Array(hits.length)
  const goal = extent === 'whole' ? -1 : grid.tank

  // Waiting cells are never further ahead than the dearest step, so the buckets form a ring.
  const wrap = 2 ** Math.ceil(Math.log2(move + turn + 2 * shell + 1)) - 1
  const heads = new Int32Array(wrap + 1)
  // Buckets are linked lists of (cell, next) pairs in one pool; 0 ends a list, and spent pairs are reused.
  let pool: Int32Array = new Int32Array(Math.min(4096, 8 * hits.length))
  let poolEnd = 4
  let spare = 0
  let waiting = 1
  let work = 0
  pool[2] = grid.star
  heads[0] = 2
  costs[grid.star] = 0

  for (let cost = 0; waiting > 0 && cost < UNREACHED; cost++) {
    const bucket = cost & wrap
    for (let node = heads[bucket]; node !== 0; node = heads[bucket]) {
      const cell = pool[node]
      heads[bucket] = pool[node + 1]
      pool[node + 1] = spare
      spare = node
      waiting--
      if (costs[cell] !== cost) continue
      if (cell === goal) return { prices, costs, excess, horizon: cost }
      if (++work === WATCH_EVERY) {
        watch(work)
        work = 0
      }

      const entered = cost + move + shell * hits[cell]
      const packed = excess[cell]
      for (let facing = 0; facing < 4; facing++) {
        const from = facing & 1 ? cell + facing - 2 : cell + (1 - facing) * stride
        const shift = 2 * facing
        const total = entered + Math.min(turn, (packed >> shift) & 3)
        const over = total - costs[from]
        if (over > turn || hits[from] === BLOCKED) continue
        if (over >= 0) {
          excess[from] = (excess[from] & ~(3 << shift)) | (over << shift)
          continue
        }
        costs[from] = total
        excess[from] = RAISED[(Math.min(3, -over) << 8) | excess[from]] & ~(3 << shift)

        let added = spare
        if (added !== 0) spare = pool[added + 1]
        else {
          if (poolEnd === pool.length) pool = doubled(pool)
          added = poolEnd
          poolEnd += 2
        }
        pool[added] = from
        pool[added + 1] = heads[total & wrap]
        heads[total & wrap] = added
        waiting++
      }
    }
  }
  return { prices, costs, excess, horizon: UNREACHED }
}

export function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length)
  larger.set(values)
  return larger
}

/** The cost from a cell and facing; past the horizon, a lower bound on it. */
export function costFrom({ costs, excess, prices, horizon }: Field, cell: number, facing: number): number {
  const cost = costs[cell]
  if (cost > horizon || cost === UNREACHED) return horizon
  return cost + Math.min(prices.turn, (excess[cell] >> (2 * facing)) & 3)
}

/**
 * Follows the field from the tank, straight on where that is as good. With free turns the first move ignores
 * the tank's facing, or a hint could send it turning to and fro between two equal routes.
 */
export function pathAlong(grid: Grid, { excess, prices }: Field): Path {
  const path: Path = []
  let facing = grid.turnCost > 0 ? grid.facing : 0
  for (let cell = grid.tank; cell !== grid.star; cell += grid.offsets[facing]) {
    const packed = excess[cell]
    if (((packed >> (2 * facing)) & 3) >= Math.max(1, prices.turn)) {
      for (facing = 0; (packed >> (2 * facing)) & 3;) facing++
    }
    path.push(facing)
  }
  return path
}

/** A field whose costs are the fewest shells that reach the star. */
export function shellFieldOf(grid: Grid, watch: Watch): Field {
  return fieldOf(grid, { move: 0, turn: 0, shell: 1 }, 'toTank', watch)
}
