import { doubled } from '../doubled'
import { bitCount } from './task'

/** Set on a hole that the present leg has been through. No best route enters a cell twice in one leg. */
export const PASSED = 1 << 16

const [COUNT, SIGNATURE, HEADER] = [0, 1, 2]

/**
 * Lists of the walls that routes have broken. A stored list is a number, 0 if empty, and never changes. The one in hand, `open`,
 * is edited freely, then sealed, compared with stored ones, and perhaps stored.
 */
export class Holes {
  readonly open: Int32Array
  count = 0
  /** The shots that made the sealed list. */
  shots = 0
  private signature = 0
  private seals = 0
  private readonly sealedAt: Int32Array
  private pool: Int32Array = new Int32Array(256)
  private used = HEADER

  constructor(private readonly hits: Uint8Array) {
    this.open = new Int32Array(hits.length)
    this.sealedAt = new Int32Array(hits.length)
  }

  get bytes(): number {
    return this.pool.byteLength
  }

  load(list: number, startsLeg: boolean): void {
    const { pool, open } = this
    this.count = pool[list + COUNT]
    for (let i = 0; i < this.count; i++) open[i] = pool[list + HEADER + i] & (startsLeg ? ~PASSED : -1)
  }

  pass(wall: number): void {
    let at = 0
    while (at < this.count && (this.open[at] & ~PASSED) !== wall) at++
    this.open[at] = wall | PASSED
    if (at === this.count) this.count++
  }

  seal(): void {
    this.seals++
    this.shots = this.signature = 0
    for (let i = 0; i < this.count; i++) {
      const wall = this.open[i] & ~PASSED
      this.sealedAt[wall] = this.seals
      this.shots += this.hits[wall]
      this.signature |= 1 << (Math.imul(wall, 0x9e3779b1) >>> 27)
    }
  }

  holds(wall: number): boolean {
    return this.sealedAt[wall] === this.seals
  }

  /** Whether `spare` shots would give a stored list every hole of the sealed one. */
  isMatchedBy(list: number, spare: number): boolean {
    const { pool } = this
    let lacking = this.shots
    if (lacking <= spare) return true
    if (bitCount(this.signature & ~pool[list + SIGNATURE]) > spare) return false
    for (let at = list + HEADER + pool[list + COUNT] - 1; at >= list + HEADER; at--) {
      const wall = pool[at] & ~PASSED
      if (this.holds(wall)) lacking -= this.hits[wall]
    }
    return lacking <= spare
  }

  /** Stores the sealed list, unless it equals `likely`. */
  store(likely: number): number {
    const { open, count } = this
    let isSame = this.pool[likely + COUNT] === count
    for (let i = 0; i < count && isSame; i++) isSame = this.pool[likely + HEADER + i] === open[i]
    if (isSame) return likely
    const list = this.used
    this.used += HEADER + count
    while (this.used > this.pool.length) this.pool = doubled(this.pool)
    this.pool[list + COUNT] = count
    this.pool[list + SIGNATURE] = this.signature
    for (let i = 0; i < count; i++) this.pool[list + HEADER + i] = open[i]
    return list
  }
}
