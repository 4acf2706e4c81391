import type { Grid, Path } from './grid'

/** The corner that every route starts from: the tank's cell. */
export const START = 0

/**
 * The corners of the routes that a search is following, as a tree. Most routes die out, and their corners are
 * collected, so the memory in use follows the size of the frontier and not the number of states searched.
 */
export class Corners {
  /** Pairs of a cell and the corner before it, which always comes earlier in the list. */
  private pairs = new Int32Array(512)
  private count = 1

  constructor(private readonly grid: Grid) {
    this.pairs[0] = grid.tank
  }

  get capacity(): number {
    return this.pairs.length / 2
  }

  hasRoomFor(more: number): boolean {
    return this.count + more <= this.capacity
  }

  add(cell: number, before: number): number {
    this.pairs[2 * this.count] = cell
    this.pairs[2 * this.count + 1] = before
    return this.count++
  }

  /**
   * Keeps only the corners that lead to one still held, and makes room for more.
   * `replaceHeld` must pass each corner held through its argument, and hold the result instead.
   */
  collect(more: number, replaceHeld: (replace: (corner: number) => number) => void): void {
    const { pairs, count } = this
    const places = new Int32Array(count)
    replaceHeld((corner) => {
      places[corner] = 1
      return corner
    })
    for (let corner = count - 1; corner > START; corner--) places[pairs[2 * corner + 1]] |= places[corner]

    places[START] = START
    this.count = 1
    for (let corner = 1; corner < count; corner++) {
      if (places[corner]) places[corner] = this.add(pairs[2 * corner], places[pairs[2 * corner + 1]])
    }
    replaceHeld((corner) => places[corner])

    // Plenty of spare room keeps the collections rare.
    if (!this.hasRoomFor(this.count + 4 * more)) {
      this.pairs = new Int32Array(4 * (this.count + 4 * more))
      this.pairs.set(pairs.subarray(0, 2 * this.count))
    }
  }

  pathTo(end: number, lastCorner: number): Path {
    const { offsets, stride } = this.grid
    const path: Path = []
    for (let cell = end, corner = lastCorner; ; corner = this.pairs[2 * corner + 1]) {
      const from = this.pairs[2 * corner]
      const offset = Math.sign(cell - from) * (Math.abs(cell - from) < stride ? 1 : stride)
      for (const facing = offsets.indexOf(offset); cell !== from; cell -= offset) path.push(facing)
      if (corner === START) return path.reverse()
    }
  }
}
