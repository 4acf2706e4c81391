import { clamp, FACINGS, pointAt } from '../../map/geometry'
import { UNWATCHED, type Watch } from '../../search/watch'
import { autoplay, type Entry } from './autoplay'
import { bodyOf, facingBetween, NOWHERE } from './board'
import { frameOfGame, type SnakeFrame } from './frame'
import { fallbackFor, type Fallback } from './pilots/choose'

/** A pilot's whole game as plain values. Any body is a stretch of the trail, so seeking replays nothing. */
export interface Recording extends Entry {
  readonly fallback: Fallback | null
  readonly startLength: number
  /** The first body from its tail, and then every cell that the head entered. */
  readonly trail: Uint16Array
  /** In order of appearance. */
  readonly foods: Uint16Array
  /** The step at which each food was eaten. */
  readonly eatenAt: Uint32Array
  /** The steps after which the pilot planned afresh. */
  readonly plannedAt: Uint32Array
  /** Its `step` is the length of the game. */
  readonly last: SnakeFrame
}

export function recordGame(entry: Entry, watch: Watch = UNWATCHED): Recording {
  const [trail, foods, eatenAt, plannedAt]: number[][] = [[], [], [], []]
  let startLength = 0
  const game = autoplay(entry, watch, ({ board, steps }, endsPlan) => {
    if (steps === 0) startLength = trail.push(...bodyOf(board).reverse())
    else if (board.head !== trail.at(-1)) trail.push(board.head)
    if (board.length > startLength + eatenAt.length) eatenAt.push(steps)
    if (foods.length === eatenAt.length && board.food !== NOWHERE) foods.push(board.food)
    if (endsPlan) plannedAt.push(steps)
  })
  return {
    ...entry,
    fallback: fallbackFor(entry.setup, entry.pilot),
    startLength,
    trail: Uint16Array.from(trail),
    foods: Uint16Array.from(foods),
    eatenAt: Uint32Array.from(eatenAt),
    plannedAt: Uint32Array.from(plannedAt),
    last: frameOfGame(game),
  }
}

function countUpTo(rising: Uint32Array, most: number): number {
  let [low, high] = [0, rising.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (rising[middle] <= most) low = middle + 1
    else high = middle
  }
  return low
}

/** After that many steps. A step outside the game gives the nearest one inside it. */
export function snakeFrameAt(recording: Recording, wanted: number): SnakeFrame {
  const { startLength, trail, foods, eatenAt, plannedAt, last } = recording
  const step = clamp(Math.floor(wanted), 0, last.step)
  if (step === last.step) return last
  const eaten = countUpTo(eatenAt, step)
  const end = startLength + step
  const planEnd = plannedAt.at(countUpTo(plannedAt, step)) ?? last.step
  return {
    ...last,
    step,
    body: trail.slice(step - eaten, end).reverse(),
    heading: end > 1 ? facingBetween(last, trail[end - 2], trail[end - 1]) : null,
    food: foods[eaten],
    plan: trail.slice(end, startLength + planEnd),
    outcome: 'playing',
    crash: null,
  }
}

type Cell = [x: number, y: number]

export interface Trace {
  /** The head. */
  readonly start: Cell
  readonly foods: Cell[]
  /** U, D, L or R for each step, a fatal one included. */
  readonly moves: string
}

const LETTERS = 'URDL'

export function traceOf({ startLength, trail, foods, last }: Recording): Trace {
  const cellAt = (index: number): Cell => {
    const { x, y } = pointAt(last, index)
    return [x, y]
  }
  const moves = Uint8Array.from({ length: last.step }, (_, step) => {
    const to = startLength + step
    const facing = to < trail.length ? facingBetween(last, trail[to - 1], trail[to]) : last.heading
    return LETTERS.charCodeAt(FACINGS.findIndex((each) => each === facing))
  })
  return {
    start: cellAt(trail[startLength - 1]),
    foods: Array.from(foods, cellAt),
    moves: new TextDecoder().decode(moves),
  }
}
