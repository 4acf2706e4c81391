// What two moments of a run, whose best ways on are known, tell of a moment between them.
import { cellsAlong, type Replay } from '../game/replay'
import { starsLeft, type GameState } from '../game/step'
import { indexOf } from '../map/geometry'
import type { Foresight, Outlook } from '../search/solver'
import { meetings } from './meetings'

/** A run may be very long, and a later meeting seldom helps. */
const MOST_CELLS_TO_MEET = 64

export interface Prospect {
  readonly position: number
  /** The best total still possible: Infinity once a star is out of reach, NaN at the memory cap. */
  readonly total: number
  readonly state: GameState
  readonly outlook: Outlook
}

/** The cells that the tank stood on from one position to another, without repeats for turns and shots. */
export function drivenBetween({ cells }: Replay, from: number, to: number): number[] {
  const driven = [cells[from]]
  for (let i = from + 1; i <= to; i++) if (cells[i] !== cells[i - 1]) driven.push(cells[i])
  return driven
}

function cellsOnFrom({ state, outlook }: Prospect): number[] {
  const route = outlook.route()
  return route ? cellsAlong(state.level, route.corners) : []
}

/**
 * The best total never falls, so the earlier one is a floor. The ways to try are the player's own into the later best
 * way, and the player's own as far as each place where it meets the earlier one.
 */
export function foresightBetween(
  replay: Replay,
  { position, state }: Pick<Prospect, 'position' | 'state'>,
  before: Prospect,
  after: Prospect,
): Foresight {
  const own = drivenBetween(replay, position, after.position).concat(cellsOnFrom(after).slice(1))
  const earlier = cellsOnFrom(before)
  const rejoined = Array.from(meetings(own.slice(0, MOST_CELLS_TO_MEET), earlier), ([i, j]) =>
    own.slice(0, i).concat(earlier.slice(j)),
  )
  const stars = starsLeft(state).map((star) => indexOf(state.level, star))
  return {
    atLeast: before.total - state.tally.cost,
    ways: [own, ...rejoined].filter((cells) => stars.every((star) => cells.includes(star))),
  }
}
