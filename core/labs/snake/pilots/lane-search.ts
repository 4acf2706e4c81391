import { NOWHERE } from '../board'
import type { Lanes, TreeSnake } from './lanes'

/** What a step costs, by its kind. Whole numbers, so that the queue can be a ring of buckets. */
export interface Style {
  readonly back: number
  readonly round: number
  readonly open: number
  /** Added to `open` for each empty block beside the one opened, so that the body keeps to walls and to itself. */
  readonly exposed: number
  /** Whether to count on cells that the tail will have left by then. */
  readonly foresees: boolean
}

/** More than any one step costs. */
const RING = 64
const UNREACHED = 2 ** 30

/** Dijkstra's search along the lanes. It hands out cells one at a time, cheapest first. */
export class LaneSearch {
  /** Steps from the head, for each cell handed out. */
  readonly steps: Int16Array
  private readonly cost: Int32Array
  private readonly cameFrom: Int16Array
  private readonly order: Int16Array
  private readonly buckets = new Int16Array(RING)
  /** A cell has two ways in, so it is queued twice at most. */
  private readonly entryCell: Int16Array
  private readonly entryBelow: Int16Array
  private entries = 0
  private waiting = 0
  private settled = 0
  private level = 0

  constructor(
    private readonly lanes: Lanes,
    private snake: TreeSnake,
    private style: Style,
  ) {
    const cells = lanes.blockOf.length
    this.steps = new Int16Array(cells)
    this.cost = new Int32Array(cells)
    this.cameFrom = new Int16Array(cells)
    this.order = new Int16Array(cells)
    this.entryCell = new Int16Array(2 * cells)
    this.entryBelow = new Int16Array(2 * cells)
  }

  begin(snake: TreeSnake, style: Style): void {
    this.snake = snake
    this.style = style
    this.cost.fill(UNREACHED)
    this.buckets.fill(NOWHERE)
    this.entries = this.waiting = this.settled = this.level = 0
    this.cost[snake.board.head] = 0
    this.steps[snake.board.head] = 0
    this.expand(snake.board.head)
  }

  /** The cheapest cell is rank 0. NOWHERE past the last that can be reached. */
  cellAt(rank: number): number {
    const { buckets } = this
    while (this.settled <= rank) {
      if (this.waiting === 0) return NOWHERE
      while (buckets[this.level % RING] === NOWHERE) this.level++
      const entry = buckets[this.level % RING]
      const cell = this.entryCell[entry]
      buckets[this.level % RING] = this.entryBelow[entry]
      this.waiting--
      if (this.cost[cell] !== this.level) continue
      this.order[this.settled++] = cell
      // A plan ends at the food.
      if (cell !== this.snake.board.food) this.expand(cell)
    }
    return this.order[rank]
  }

  pathTo(goal: number): number[] {
    const path: number[] = []
    for (let cell = goal; this.steps[cell] > 0; cell = this.cameFrom[cell]) path.push(cell)
    return path.reverse()
  }

  private expand(from: number): void {
    const { snake, style, lanes } = this
    const { enteredAt } = snake.board
    const freedUpTo = snake.freedUpTo + (style.foresees ? this.steps[from] : 0)
    const inner = lanes.inner[from]
    const outer = lanes.outer[from]
    if (enteredAt[inner] <= freedUpTo) this.offer(from, inner, style.round)
    if (outer === NOWHERE || enteredAt[outer] > freedUpTo) return

    const block = lanes.blockOf[outer]
    if (enteredAt[inner] > freedUpTo + 1) this.offer(from, outer, style.back)
    else if (snake.blockEnteredAt[block] <= freedUpTo) {
      if (this.cost[outer] <= this.level + style.open) return
      if (!snake.isEmpty(block) && this.hasCrossed(from, block)) return
      this.offer(from, outer, style.open + (style.exposed && style.exposed * this.emptyBeside(block)))
    }
  }

  /** The tail may have left a block that the path itself has since filled. */
  private hasCrossed(end: number, block: number): boolean {
    for (let cell = end; ; cell = this.cameFrom[cell]) {
      if (this.lanes.blockOf[cell] === block) return true
      if (this.steps[cell] === 0) return false
    }
  }

  private emptyBeside(block: number): number {
    let count = 0
    for (let side = 0; side < 4; side++) {
      const beside = this.lanes.blockNeighbours[block * 4 + side]
      if (beside !== NOWHERE && this.snake.isEmpty(beside)) count++
    }
    return count
  }

  private offer(from: number, cell: number, price: number): void {
    const cost = this.level + price
    if (cost >= this.cost[cell]) return
    this.cost[cell] = cost
    this.steps[cell] = this.steps[from] + 1
    this.cameFrom[cell] = from
    this.entryCell[this.entries] = cell
    this.entryBelow[this.entries] = this.buckets[cost % RING]
    this.buckets[cost % RING] = this.entries++
    this.waiting++
  }
}
