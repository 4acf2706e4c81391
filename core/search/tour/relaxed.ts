// The easier problem in which a wall is never remembered: each leg pays its own toll for every wall that it enters.
import { bucketsFor, LegField, type Buckets } from './legs'
import { allStars, drive, FAR, type Task, type Tour } from './task'

/** Part of a tour, up to a star. */
export interface Leg {
  readonly star: number
  readonly walls: number[]
}

/** A stop is a star with the facing of the arrival, numbered `4 * star + facing`. */
export class RelaxedTours {
  /** By stop. */
  readonly fields: LegField[]
  readonly stops: number
  /** By two stops. */
  readonly between: Int32Array
  /** The cost of finishing, by the set of stars taken and the stop at the last of them. */
  readonly rest: Int32Array
  private readonly buckets: Buckets

  /** `tolls` is by star and cell. */
  constructor(
    private readonly task: Task,
    tolls: readonly Int32Array[],
  ) {
    this.fields = task.stars.flatMap((star, i) =>
      [0, 1, 2, 3].map((facing) => new LegField(task, star, facing, tolls[i])),
    )
    this.stops = this.fields.length
    this.between = new Int32Array(this.stops ** 2)
    this.rest = new Int32Array(this.stops << task.stars.length)
    this.buckets = bucketsFor(task)
  }

  /** Catches up with a change of the tolls. */
  price(): void {
    const { fields, stops, between, rest } = this
    fields.forEach((field, to) => {
      field.fill(this.buckets)
      for (let from = 0; from < stops; from++)
        between[from * stops + to] = field.costFrom(fields[from].star, from & 3)
    })
    const all = allStars(this.task)
    for (let taken = all - 1; taken > 0; taken--) {
      for (let from = 0; from < stops; from++) {
        if (!((taken >> (from >> 2)) & 1)) continue
        let least = FAR
        for (let left = all & ~taken; left > 0; left &= left - 1) {
          const first = 4 * (31 - Math.clz32(left & -left))
          const leg = from * stops + first
          const after = (taken | (left & -left)) * stops + first
          for (let i = 0; i < 4; i++) least = Math.min(least, between[leg + i] + rest[after + i])
        }
        rest[taken * stops + from] = least
      }
    }
  }

  /** The cost of finishing by way of one stop. */
  costVia(stop: number, taken: number, cell: number, facing: number): number {
    return (
      this.fields[stop].costFrom(cell, facing) + this.rest[(taken | (1 << (stop >> 2))) * this.stops + stop]
    )
  }

  private bestStop(taken: number, cell: number, facing: number): number {
    let [best, least] = [-1, FAR]
    for (let stop = 0; stop < this.stops; stop++) {
      if ((taken >> (stop >> 2)) & 1) continue
      const cost = this.costVia(stop, taken, cell, facing)
      if (cost < least) [best, least] = [stop, cost]
    }
    return best
  }

  /** Null if the tolls leave no way. */
  cheapest(
    start: number,
    startFacing: number,
    takenBefore = 0,
  ): { cost: number; path: number[]; legs: Leg[] } | null {
    const { hits, offsets, stars } = this.task
    const first = this.bestStop(takenBefore, start, startFacing)
    if (first < 0) return null
    const path: number[] = []
    const legs: Leg[] = []
    let [cell, facing, taken] = [start, startFacing, takenBefore]
    for (let stop = first; stop >= 0; stop = this.bestStop(taken, cell, facing)) {
      const leg: Leg = { star: stop >> 2, walls: [] }
      while (cell !== stars[leg.star]) {
        facing = this.fields[stop].nextFacing(cell, facing)
        cell += offsets[facing]
        path.push(facing)
        if (hits[cell] > 0) leg.walls.push(cell)
      }
      legs.push(leg)
      taken |= 1 << leg.star
    }
    return { cost: this.costVia(first, takenBefore, start, startFacing), path, legs }
  }

  /** The cheapest, at its real cost. */
  driven(): Tour | null {
    const tour = this.cheapest(this.task.tank, this.task.facing)
    return tour && drive(this.task, tour.path)
  }
}
