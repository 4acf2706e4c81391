// The record of a textbook search, and the ways to read it. A step takes one entry out of the queue, and makes an
// offer to each neighbour. Step 0 only offers the tank's start.
import type { CellLabel, SearchMarks } from '../figure/overlays'
import { FACINGS, pointAt, type Facing, type Point, type Size } from '../map/geometry'
import type { Astray, SearchName } from '../search/teaching'

export const OUTCOMES = ['added', 'improved', 'passed'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** A trace has up to 250,000 offers and crosses two processes, so it is kept as one array for each field. */
export interface Trace {
  readonly name: SearchName
  readonly board: Size
  /** In the order made. An offer's number is its place in these. */
  readonly offers: Readonly<Record<OfferField, Int32Array>>
  /** The offer taken out at steps 1, 2, 3… */
  readonly taken: Int32Array
  readonly reachedStar: boolean
}

export const OFFER_FIELDS = [
  'cell',
  'facing',
  'cost',
  'estimate',
  'outcome',
  'rival',
  'madeAt',
  'leftAt',
] as const
export type OfferField = (typeof OFFER_FIELDS)[number]

/** The `leftAt` of an offer that is still waiting at the end. */
export const NEVER = 2 ** 31 - 1

export interface Entry extends Point {
  readonly id: number
  /** Null for BFS, which knows nothing of facings. */
  readonly facing: Facing | null
  /** g. BFS counts moves. */
  readonly cost: number
  /** h, which only A* has. */
  readonly estimate: number | null
  readonly madeAt: number
}

export interface Offer extends Entry {
  readonly outcome: Outcome
  /** The cost of the entry that it replaced, or for which it was passed over. */
  readonly rivalCost: number | null
}

export interface Step {
  readonly taken: Entry | null
  readonly offers: Offer[]
  /** How the search ended, if this is its last step. */
  readonly ending: 'star' | 'empty' | null
}

/** These two keep one entry for a cell, the first. The others keep the cheapest for each facing of it. */
export function closesCells(name: SearchName): boolean {
  return name === 'bfs' || name === 'coursework'
}

export function entryOf({ name, board, offers }: Trace, id: number): Entry {
  return {
    id,
    ...pointAt(board, offers.cell[id]),
    facing: name === 'bfs' ? null : FACINGS[offers.facing[id]],
    cost: offers.cost[id],
    estimate: name === 'astar' ? offers.estimate[id] : null,
    madeAt: offers.madeAt[id],
  }
}

/** How many offers had been made by the end of a step. */
function offersBy({ offers: { madeAt } }: Trace, step: number): number {
  let [low, high] = [0, madeAt.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (madeAt[middle] <= step) low = middle + 1
    else high = middle
  }
  return low
}

export function stepAt(trace: Trace, step: number): Step {
  const { outcome, rival, cost } = trace.offers
  const offers: Offer[] = []
  for (let id = offersBy(trace, step - 1); trace.offers.madeAt[id] === step; id++) {
    const rivalCost = rival[id] < 0 ? null : cost[rival[id]]
    offers.push({ ...entryOf(trace, id), outcome: OUTCOMES[outcome[id]], rivalCost })
  }
  const ending = trace.reachedStar ? 'star' : 'empty'
  return {
    taken: step === 0 ? null : entryOf(trace, trace.taken[step - 1]),
    offers,
    ending: step === trace.taken.length ? ending : null,
  }
}

/** Sorts offers as the queue does: the least g + h first, and ties first come, first served. */
export function queueOrder({ offers: { cost, estimate } }: Trace): (a: number, b: number) => number {
  return (a, b) => cost[a] + estimate[a] - cost[b] - estimate[b] || a - b
}

/** The offers waiting after a step, the next to leave first. */
export function queueAt(trace: Trace, step: number): number[] {
  const waiting: number[] = []
  for (let id = 0, end = offersBy(trace, step); id < end; id++)
    if (trace.offers.leftAt[id] > step) waiting.push(id)
  return waiting.sort(queueOrder(trace))
}

export const CELL_STATUS = { unseen: 0, expanded: 1, waiting: 2 } as const

const ARROWS: Record<Facing, string> = { up: '↑', right: '→', down: '↓', left: '←' }

export function arrowOf({ facing }: Pick<Entry, 'facing'>): string {
  return facing ? ARROWS[facing] : ''
}

/** g, or g+h. */
export function valueOf({ cost, estimate }: Pick<Entry, 'cost' | 'estimate'>): string {
  return estimate === null ? String(cost) : `${cost}+${estimate}`
}

/** The board after a step. Labels are made only when asked for, since a large board shows none. */
export function marksAt(trace: Trace, step: number, astray: Astray | null): SearchMarks {
  const { cell, facing, outcome, leftAt } = trace.offers
  const cells = trace.board.width * trace.board.height
  const status = new Uint8Array(cells)
  const latest = new Int32Array(4 * cells).fill(-1)
  for (let id = 0, end = offersBy(trace, step); id < end; id++) {
    if (OUTCOMES[outcome[id]] === 'passed') continue
    latest[4 * cell[id] + facing[id]] = id
    status[cell[id]] = CELL_STATUS.waiting
  }
  for (const id of trace.taken.subarray(0, step)) status[cell[id]] = CELL_STATUS.expanded

  const labelOf = (id: number): CellLabel => {
    const entry = entryOf(trace, id)
    return { text: valueOf(entry) + arrowOf(entry), isWaiting: leftAt[id] > step }
  }
  return {
    status,
    labelsAt: (index) =>
      [...latest.subarray(4 * index, 4 * index + 4)]
        .filter((id) => id >= 0)
        .sort(queueOrder(trace))
        .map(labelOf),
    current: step === 0 ? null : cell[trace.taken[step - 1]],
    astray: astray && step >= astray.step ? astray.cell : null,
  }
}
