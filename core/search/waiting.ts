import { MOST_HITS } from './grid'

// A label is two words: its cell over its shells left, and its last corner over a flag and its facing.
export const SHELL_BITS = 10
export const SHELL_MASK = (1 << SHELL_BITS) - 1
export const CORNER_SHIFT = 3
export const JUST_TURNED = 4

/** One more than the dearest step: a turn, the shots and a move. */
export const RING = MOST_HITS + 3

/** Waiting labels, in a ring of buckets by cost. Bucket i starts at i × capacity. */
export class Waiting {
  capacity = 128
  slots = new Int32Array(RING * this.capacity)
  readonly ends = Int32Array.from({ length: RING }, (_, bucket) => bucket * this.capacity)

  sizeOf(bucket: number): number {
    return (this.ends[bucket] - bucket * this.capacity) / 2
  }

  fullest(): number {
    let most = 0
    for (let bucket = 0; bucket < RING; bucket++) most = Math.max(most, this.sizeOf(bucket))
    return most
  }

  makeRoom(labels: number): void {
    const { slots, capacity, ends } = this
    if (2 * labels <= capacity) return
    this.capacity = 4 * labels
    this.slots = new Int32Array(RING * this.capacity)
    ends.forEach((end, bucket) => {
      this.slots.set(slots.subarray(bucket * capacity, end), bucket * this.capacity)
      ends[bucket] += bucket * (this.capacity - capacity)
    })
  }

  replaceCorners(replace: (corner: number) => number): void {
    const { slots, capacity } = this
    this.ends.forEach((end, bucket) => {
      for (let slot = bucket * capacity + 1; slot < end; slot += 2) {
        const rest = slots[slot] & ((1 << CORNER_SHIFT) - 1)
        slots[slot] = (replace(slots[slot] >> CORNER_SHIFT) << CORNER_SHIFT) | rest
      }
    })
  }
}
