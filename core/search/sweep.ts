// Fills a field at true prices in the order of memory, with no queue by cost. Cells join one at a time, outwards
// from the star, each taking the better of the two neighbours behind it. Where the new cell is in turn a better
// way for one of those, the gain is passed on at once, so the costs are always exact for the cells swept so far.
import type { Grid } from './grid'
import { WATCH_EVERY, type Watch } from './watch'
import { BLOCKED_WORD, COST_SHIFT, HITS_SHIFT, hitsIn, offered, STAR_WORD, UNREACHED } from './words'

/** Sweeping a growing square of blocks keeps repairs short. Whole rows need twice as many. */
const BLOCK_SIDE = 32

/** Columns or rows of a block, from the one nearest to the star. */
interface Span {
  readonly from: number
  readonly until: number
  readonly step: number
  readonly distance: number
  /** The facing that leads back towards the star. */
  readonly facing: number
}

function spansAround(centre: number, size: number, facingLower: number, facingHigher: number): Span[] {
  const spans: Span[] = []
  for (let from = centre; from < size - 1; from += BLOCK_SIDE) {
    const until = Math.min(size - 1, from + BLOCK_SIDE)
    spans.push({ from, until, step: 1, distance: from - centre, facing: facingLower })
  }
  for (let from = centre - 1; from > 0; from -= BLOCK_SIDE) {
    const until = Math.max(0, from - BLOCK_SIDE)
    spans.push({ from, until, step: -1, distance: centre - from, facing: facingHigher })
  }
  return spans
}

/** Every block comes after its neighbours on the star's side. */
function blocksOutwards({ star, stride, hits }: Grid): { columns: Span; rows: Span; order: number }[] {
  const across = spansAround(star % stride, stride, 3, 1)
  const blocks = []
  for (const rows of spansAround(Math.floor(star / stride), hits.length / stride, 0, 2)) {
    for (const columns of across) {
      const ring = Math.max(columns.distance, rows.distance)
      blocks.push({ columns, rows, order: ring * hits.length + columns.distance + rows.distance })
    }
  }
  return blocks.sort((a, b) => a.order - b.order)
}

/** The cost of driving into a cell with this facing, and on from there. */
function costThrough(word: number, facing: number, turn: number): number {
  return ((word >>> COST_SHIFT) + 1 + hitsIn(word) + (turn & ~(word >> facing))) | 0
}

/** Queues the cell if its word changes, and gives the queue's new length. */
function offer(
  words: Int32Array,
  queue: Int32Array,
  length: number,
  cell: number,
  cost: number,
  facingBit: number,
): number {
  const word = words[cell]
  const next = offered(word, cost, facingBit)
  words[cell] = next
  queue[length] = cell
  return (length - (-(next ^ word) >> 31)) | 0
}

/** Passes a cell's cost on until nothing changes, and gives what is left of the budget of visits. */
function repair(
  words: Int32Array,
  queue: Int32Array,
  from: number,
  stride: number,
  turn: number,
  budget: number,
): number {
  queue[0] = from
  let length = 1
  for (let next = 0; next < length && length <= budget; next++) {
    const cell = queue[next]
    const word = words[cell]
    const afterTurn = ((word >> COST_SHIFT) + 1 + turn + hitsIn(word)) | 0
    length = offer(words, queue, length, (cell + stride) | 0, (afterTurn - (word & turn)) | 0, 1)
    length = offer(words, queue, length, (cell - 1) | 0, (afterTurn - ((word >> 1) & turn)) | 0, 2)
    length = offer(words, queue, length, (cell - stride) | 0, (afterTurn - ((word >> 2) & turn)) | 0, 4)
    length = offer(words, queue, length, (cell + 1) | 0, (afterTurn - ((word >> 3) & turn)) | 0, 8)
  }
  return budget - length
}

class Sweep {
  /** A cell not yet swept counts as blocked. */
  readonly words: Int32Array
  /** The visits that repairs may still make. A random map needs one for every four cells. */
  budget: number
  private readonly queue: Int32Array

  constructor(
    private readonly grid: Grid,
    private readonly turn: number,
  ) {
    this.budget = grid.hits.length
    this.queue = new Int32Array(this.budget + 4)
    this.words = new Int32Array(grid.hits.length).fill(BLOCKED_WORD)
    this.words[grid.star] = STAR_WORD
  }

  /** "Beside" is the cell swept just before, and "behind" the one in the row before. */
  addRow(y: number, columns: Span, rows: Span): void {
    const { words, queue, turn } = this
    const { hits, stride, star } = this.grid
    const { step, facing: besideFacing } = columns
    const behindFacing = rows.facing
    const rowStep = rows.step * stride
    const end = y * stride + columns.until
    let cell = y * stride + columns.from
    if (cell === star) cell++

    let besideCost = words[cell - step] >> COST_SHIFT
    let viaBeside = costThrough(words[cell - step], besideFacing, turn)
    for (; cell !== end; cell = (cell + step) | 0) {
      const behind = words[(cell - rowStep) | 0]
      const viaBehind = costThrough(behind, behindFacing, turn)
      const gap = (viaBeside - viaBehind) | 0
      const besideWins = gap >> 31
      const besideServes = (gap - 1) >> 31
      const excess = (viaBehind + (gap & besideWins) - UNREACHED) | 0
      const cost = (UNREACHED + (excess & (excess >> 31))) | 0
      const facings = ((1 << besideFacing) & besideServes) | ((1 << behindFacing) & ~besideWins)
      const ownHits = hits[cell]
      const isBlocked = (ownHits << 24) >> 31
      words[cell] = (cost << COST_SHIFT) | (ownHits << HITS_SHIFT) | facings | isBlocked

      const straightOn = (cost + 1 + ownHits + (isBlocked & UNREACHED)) | 0
      const back = (straightOn + turn) | 0
      if (((besideCost - back) & ((behind >> COST_SHIFT) - back)) < 0) {
        besideCost = cost | isBlocked
        viaBeside = (straightOn + (turn & ~besideServes)) | 0
        continue
      }
      this.budget = repair(words, queue, cell, stride, turn, this.budget)
      besideCost = words[cell] >> COST_SHIFT
      viaBeside = costThrough(words[cell], besideFacing, turn)
    }
  }
}

/** Null for a map that winds so much that repairs would visit more cells than it has. */
export function sweptWords(grid: Grid, turn: number, watch: Watch): Int32Array | null {
  const sweep = new Sweep(grid, turn)
  let work = 0
  for (const { columns, rows } of blocksOutwards(grid)) {
    for (let y = rows.from; y !== rows.until; y += rows.step) sweep.addRow(y, columns, rows)
    if (sweep.budget < 0) return null
    work += Math.abs((columns.until - columns.from) * (rows.until - rows.from))
    if (work < WATCH_EVERY) continue
    watch(work)
    work = 0
  }
  watch(work)
  return sweep.words
}
