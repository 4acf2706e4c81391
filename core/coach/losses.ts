import { stateAt, type Replay } from '../game/replay'
import { step, type GameState } from '../game/step'
import { actionAt } from '../map/attempt'
import { FACINGS, pointAt } from '../map/geometry'
import { createSolver } from '../search/solver'
import { WATCH_EVERY, type Watch } from '../search/watch'

/** Stands for the loss of the action that puts the star out of reach, and of every one after it. */
export const LOST = -1

export interface Losses {
  readonly losses: Int32Array
  /** 1 for each action that did nothing. */
  readonly ignored: Uint8Array
}

/** The run after 0, 1, 2… actions. A phase is a stretch in which no wall is hit. */
interface Log {
  readonly costs: Int32Array
  readonly shots: Int32Array
  readonly phases: Int32Array
  readonly facings: Uint8Array
  readonly ignored: Uint8Array
}

function logOf({ actions, checkpoints }: Replay, watch: Watch): Log {
  const [costs, shots, phases] = [0, 0, 0].map(() => new Int32Array(actions.length + 1))
  const facings = new Uint8Array(actions.length + 1)
  const ignored = new Uint8Array(actions.length)
  let state = checkpoints[0]
  facings[0] = FACINGS.indexOf(state.facing)
  for (let i = 0; i < actions.length; i++) {
    const next = step(state, actionAt(actions, i)).state
    ignored[i] = Number(next === state)
    costs[i + 1] = next.tally.cost
    shots[i + 1] = next.tally.shots
    phases[i + 1] = phases[i] + Number(next.damage !== state.damage)
    facings[i + 1] = FACINGS.indexOf(next.facing)
    state = next
    if ((i + 1) % WATCH_EVERY === 0) watch(WATCH_EVERY)
  }
  return { costs, shots, phases, facings, ignored }
}

/** The best total still possible after some actions: Infinity once the star is out of reach, NaN at the memory cap. */
function prospectsOf(replay: Replay, log: Log, watch: Watch): (position: number) => number {
  const { level } = replay.last
  const solver = createSolver({ watch })
  let phase: { id: number; state: GameState } | undefined

  return (position) => {
    // Playing up to every position would take far longer than the solver's answer, which is often a look-up.
    if (phase?.id !== log.phases[position])
      phase = { id: log.phases[position], state: stateAt(replay, position) }
    const outlook = solver.outlook({
      ...phase.state,
      tank: pointAt(level, replay.cells[position]),
      facing: FACINGS[log.facings[position]],
      shells: level.ammo === null ? null : level.ammo - log.shots[position],
    })
    return log.costs[position] + outlook.cost
  }
}

/**
 * The best total still possible never falls along a run, and an action's loss is its rise. So a stretch with
 * the same prospect at both ends lost nothing, and halving finds each loss in a few solves.
 */
export function lossesOf(replay: Replay, extent: 'all' | 'first', watch: Watch): Losses | 'limit' {
  const log = logOf(replay, watch)
  const prospect = prospectsOf(replay, log, watch)
  const losses = new Int32Array(replay.actions.length)
  let gaveUp = false

  /** Returns whether to stop. */
  const explore = (from: number, before: number, to: number, after: number): boolean => {
    if (Number.isNaN(before + after)) return (gaveUp = true)
    if (before === after) return false
    if (to - from === 1) {
      if (after === Infinity) losses.fill(LOST, from)
      else losses[from] = after - before
      return extent === 'first'
    }
    const middle = (from + to) >> 1
    const between = prospect(middle)
    return explore(from, before, middle, between) || explore(middle, between, to, after)
  }

  const best = prospect(0)
  if (best === Infinity) losses.fill(LOST)
  else explore(0, best, losses.length, prospect(losses.length))
  return gaveUp ? 'limit' : { losses, ignored: log.ignored }
}

export function countIgnored({ ignored }: Losses): number {
  return ignored.reduce((sum, flag) => sum + flag, 0)
}
