// Dijkstra over (cell, facing, shells left). `plainDijkstra` in core/testing is the same search written plainly.
import type { Limits } from './answer'
import { lowerBound, type Guide } from './bounds'
import { Corners, START } from './corners'
import { costAt } from './field'
import { BLOCKED, type Grid, type Path } from './grid'
import { CORNER_SHIFT, JUST_TURNED, RING, SHELL_BITS, SHELL_MASK, Waiting } from './waiting'
import { WATCH_EVERY } from './watch'

// A cell's record is the shells that a label needs to beat it, over the low bits of the cost at which it was set.
// Costs that only look equal keep a needless label, and lose none.
const RECORD_SHIFT = 16 - SHELL_BITS
const COST_MASK = (1 << RECORD_SHIFT) - 1

export interface Pass {
  /** 'none' rules out every route within the bound. 'tired' and 'limit' rule out nothing. */
  readonly outcome: Path | 'none' | 'tired' | 'limit'
  readonly work: number
}

class LabelSearch {
  readonly waiting = new Waiting()
  readonly corners: Corners
  private readonly records: Uint16Array
  private readonly offsets: Int32Array

  constructor(
    private readonly grid: Grid,
    private readonly guide: Guide,
    private readonly bound: number,
  ) {
    this.corners = new Corners(grid)
    this.records = new Uint16Array(grid.hits.length)
    this.offsets = Int32Array.from(grid.offsets)
  }

  /** A field's horizon is its highest cost, so most fields can be passed over without a look at memory. */
  private isHopeless(cell: number, facing: number, left: number, cost: number): boolean {
    const { fields, shellsNeeded } = this.guide
    const room = this.bound - cost
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i]
      const highest = field.horizon + 1 - (field.prices.shell - 1) * left
      if (highest > room && lowerBound(field, cell, facing, left) > room) return true
    }
    return left < shellsNeeded.horizon && left < costAt(shellsNeeded, cell)
  }

  /**
   * Labels leave in order of cost, so one matters only if it has more shells than any before it in its cell. The
   * exception is one that ties with the record on cost: it may still save a turn, by going straight on.
   */
  expand(cost: number): Path | null {
    const { records, offsets, corners } = this
    const { hits, star, turnCost } = this.grid
    const { slots, ends, capacity } = this.waiting
    const here = cost % RING
    const start = here * capacity
    const end = ends[here]
    ends[here] = start
    const isGuided = this.guide.fields.length > 0

    for (let slot = start; slot < end; slot += 2) {
      const cell = slots[slot] >> SHELL_BITS
      const left = slots[slot] & SHELL_MASK
      const facing = slots[slot + 1] & 3
      const isRecord = left >= records[cell] >> RECORD_SHIFT
      if (!isRecord && (turnCost === 0 || ((records[cell] ^ cost) & COST_MASK) !== 0)) continue
      if (isGuided && this.isHopeless(cell, facing, left, cost)) continue
      if (isRecord) records[cell] = ((left + 1) << RECORD_SHIFT) | (cost & COST_MASK)

      let corner = slots[slot + 1] >> CORNER_SHIFT
      if (slots[slot + 1] & JUST_TURNED) corner = corners.add(cell - offsets[facing], corner)
      if (cell === star) return corners.pathTo(cell, corner)

      for (let turns = isRecord ? 3 : 0; turns >= 0; turns--) {
        const next = (facing + turns) & 3
        const to = cell + offsets[next]
        const toBeat = records[to] >> RECORD_SHIFT
        if (left < toBeat) continue
        const kept = left - hits[to]
        if (hits[to] === BLOCKED || kept < toBeat) continue
        const ahead = here + 1 + hits[to] + (turns > 0 ? turnCost : 0)
        const bucket = ahead < RING ? ahead : ahead - RING
        slots[ends[bucket]] = (to << SHELL_BITS) | kept
        slots[ends[bucket] + 1] = (corner << CORNER_SHIFT) | (turns > 0 ? JUST_TURNED : 0) | next
        ends[bucket] += 2
      }
    }
    return null
  }
}

/** Searches the states that might finish within `bound`, and tires after `mostWork` labels. */
export function searchWithin(
  grid: Grid,
  shells: number,
  guide: Guide,
  { bound, mostWork }: { bound: number; mostWork: number },
  { watch, mostLabels }: Limits,
): Pass {
  const search = new LabelSearch(grid, guide, bound)
  const { waiting, corners } = search
  const facing = grid.turnCost > 0 ? grid.facing : 0
  waiting.slots.set([(grid.tank << SHELL_BITS) | shells, (START << CORNER_SHIFT) | facing])
  waiting.ends[0] = 2

  let work = 0
  let unwatched = 0
  for (let cost = 0, fullest = 1; fullest > 0; cost++, fullest = waiting.fullest()) {
    const count = waiting.sizeOf(cost % RING)
    waiting.makeRoom(fullest + 4 * count)
    if (!corners.hasRoomFor(count)) corners.collect(count, (replace) => waiting.replaceCorners(replace))
    if (corners.capacity + waiting.slots.length / 2 > mostLabels) return { outcome: 'limit', work }
    const path = search.expand(cost)
    work += count
    if (path || work > mostWork) return { outcome: path ?? 'tired', work }
    unwatched += count
    if (unwatched < WATCH_EVERY) continue
    watch(unwatched)
    unwatched = 0
  }
  return { outcome: 'none', work }
}
