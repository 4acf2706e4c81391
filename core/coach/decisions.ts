// Explains each stretch of a run that lost cost, by setting the run made perfect after it beside the run made perfect before it.
import { cellsAlong, cornersOf, play, stateAt, type Replay, type Route } from '../game/replay'
import { hasArrived, tallyDifference, tallySum, turnCost, type GameState, type Tally } from '../game/step'
import { hitsAt } from '../map/damage'
import { enemiesOf, isBattle } from '../map/enemies'
import type { Solver } from '../search/solver'
import type { Watch } from '../search/watch'
import { drivenBetween } from './foresight'
import type { Findings, Fork } from './losses'
import { meetings } from './meetings'
import { withoutSlips } from './mend'
import { sameOrder, wallsAmong, wallsOnlyIn, type Plan } from './plan'
import { Walk } from './walk'

export type DecisionKind =
  | 'no-shells'
  | 'lost-cover'
  | 'star-order'
  | 'other-enemy'
  | 'other-wall'
  | 'wasted-shot'
  | 'needless-turn'
  | 'detour'
  | 'more-turns'

/** Consecutive actions that each lose. Actions that do nothing do not break it. */
export interface Decision {
  /** Its first and last actions, from 0. */
  readonly first: number
  readonly last: number
  /** Where the tank stood just before it. */
  readonly cell: number
  readonly kind: DecisionKind
  /** Null when it put a star out of reach. */
  readonly loss: number | null
  /** What the loss is made of. A count is negative where one kind of action was traded for another. */
  readonly added: Tally | null
}

export interface Decided {
  readonly decisions: Decision[]
  /** A best way on from just before each decision, and then one from where they stop, with what the whole run then costs. */
  readonly waysOn: readonly Fork<{ readonly actions: string; readonly total: number } | null>[]
}

/** The rest of a run from a fork. Its tally is that of the whole run. */
interface Way extends Pick<Route, 'actions' | 'order' | 'tally'> {
  readonly cells: readonly number[]
}

const MOST_MEETINGS = 6

function wayOf<Rest extends Route>({ state }: Fork, route: Rest): Rest & Way {
  return {
    ...route,
    cells: cellsAlong(state.level, route.corners),
    tally: tallySum(state.tally, route.tally),
  }
}

function withoutSharedEnding(one: readonly number[], other: readonly number[]): [number[], number[]] {
  let shared = 0
  while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared)) shared++
  return [one.slice(0, one.length - shared), other.slice(0, other.length - shared)]
}

/**
 * Of several equally good ways on, one that joins the player's own as soon as it can. Otherwise a stray shot would be
 * blamed for whichever tie the search happened to break differently.
 */
function nearestBest(solver: Solver, { state, wayOn: found }: Fork<Route>, own: Way, ownFrom: number): Route {
  const cells = cellsAlong(state.level, found.corners)
  const rest = own.cells.slice(ownFrom)
  let tries = 0
  for (const [i, j] of meetings(...withoutSharedEnding(cells, rest))) {
    const joined = solver.along(state, [...cells.slice(0, i), ...rest.slice(j)])
    const isPossible =
      joined?.order.length === found.order.length && joined.tally.shots <= (state.shells ?? Infinity)
    if (isPossible && joined.tally.cost === found.tally.cost) return joined
    if (++tries === MOST_MEETINGS) break
  }
  return found
}

/** The same for a battle, where the cells do not say what must be shot: the player's own way without its slips, if that will do. */
function tidiedBest({ position, state, wayOn }: Fork<Route>, { actions }: Way, last: number): Route {
  for (const tidy of withoutSlips({ state, actions, length: last + 1 - position })) {
    const walk = new Walk(state, tidy, Infinity)
    const end = walk.at(tidy.length)
    const tally = tallyDifference(end.tally, state.tally)
    if (!hasArrived(end) || tally.cost !== wayOn.tally.cost) continue
    const corners = cornersOf(walk.cellsUpTo(tidy.length))
    return { actions: tidy, tally, corners, order: end.taken.slice(state.taken.length) }
  }
  return wayOn
}

/** One flag for each enemy, which says whether it is gone by the end of a way. */
function enemiesGone(state: GameState, { actions }: Way): string {
  const { damage } = play(state, actions)
  return enemiesOf(state.level)
    .map((enemy) => hitsAt(damage, enemy))
    .join()
}

/** For a decision that leaves the plan as it was. */
function slipKind(state: GameState, added: Tally, hasSameCells: boolean): DecisionKind {
  const paidTurns = added.turns * turnCost(state.level)
  if (hasSameCells) return added.shots > 0 ? 'wasted-shot' : 'needless-turn'
  if (added.moves <= 0 && paidTurns <= 0) return 'wasted-shot'
  return added.moves >= paidTurns ? 'detour' : 'more-turns'
}

function kindOf(state: GameState, best: Way, own: Way, isNew: (wall: number) => boolean): DecisionKind {
  const { level } = state
  const planOf = ({ order, cells }: Way): Plan => ({ order, walls: wallsAmong(level, cells).filter(isNew) })
  const [ownPlan, bestPlan] = [planOf(own), planOf(best)]
  if (!sameOrder(ownPlan, bestPlan)) return 'star-order'
  if (isBattle(level) && enemiesGone(state, own) !== enemiesGone(state, best)) return 'other-enemy'
  if (wallsOnlyIn(ownPlan, bestPlan).length + wallsOnlyIn(bestPlan, ownPlan).length > 0) return 'other-wall'
  const hasSameCells =
    own.cells.length === best.cells.length && own.cells.every((cell, i) => cell === best.cells[i])
  return slipKind(state, tallyDifference(own.tally, best.tally), hasSameCells)
}

/** For a state from which no way finishes. It is not the shells if no number of them would do. */
function deadEndKind(solver: Solver, state: GameState): DecisionKind {
  if (!isBattle(state.level)) return 'no-shells'
  const isShutOut = state.shells === null || solver.outlook({ ...state, shells: null }).cost === Infinity
  return isShutOut ? 'lost-cover' : 'no-shells'
}

/** Works back from the end, since each way on keeps as close as it can to the one after it. */
export function decisionsOf(
  solver: Solver,
  replay: Replay,
  { stretches, end }: Pick<Findings, 'stretches' | 'end'>,
  watch: Watch,
): Decided {
  const { level } = replay.last
  const firstEntered = new Map(wallsAmong(level, replay.cells).map((wall) => [wall, 0]))
  for (let i = replay.cells.length - 1; i > 0; i--)
    if (firstEntered.has(replay.cells[i])) firstEntered.set(replay.cells[i], i)

  const decisions: Decision[] = []
  let later = { fork: end, way: end.wayOn && wayOf(end, end.wayOn) }
  const found = [later]
  for (const { fork, last } of stretches.toReversed()) {
    const { position: first, state, wayOn } = fork
    const own = later.way && {
      actions: replay.actions.slice(first, later.fork.position) + later.way.actions,
      cells: drivenBetween(replay, first, later.fork.position).concat(later.way.cells.slice(1)),
      order: [...later.fork.state.taken.slice(state.taken.length), ...later.way.order],
      tally: later.way.tally,
    }
    const ownFrom = drivenBetween(replay, first, last + 1).length - 1
    const nearest =
      own && (isBattle(level) ? tidiedBest(fork, own, last) : nearestBest(solver, fork, own, ownFrom))
    const way = wayOf(fork, nearest ?? wayOn)
    const added = own && tallyDifference(own.tally, way.tally)
    const kind = own
      ? kindOf(state, way, own, (wall) => (firstEntered.get(wall) ?? Infinity) > first)
      : deadEndKind(solver, stateAt(replay, last + 1))
    decisions.push({ first, last, cell: replay.cells[first], kind, loss: added?.cost ?? null, added })
    found.push((later = { fork, way }))
    watch(way.cells.length)
  }
  const waysOn = found.map(({ fork, way }) => ({
    ...fork,
    wayOn: way && { actions: way.actions, total: way.tally.cost },
  }))
  return { decisions: decisions.reverse(), waysOn: waysOn.reverse() }
}
