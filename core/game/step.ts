import { FACING_AFTER, TURN_TO, type Action } from '../map/attempt'
import { hitsAt, NO_DAMAGE, withHit, type Damage } from '../map/damage'
import { starAt, tileAt, type Level } from '../map/draft'
import { attackersOf, type Enemy } from '../map/enemies'
import { isInside, stepFrom, type Facing, type Point } from '../map/geometry'
import { GROUND, TILES } from '../map/tiles'

/** `turns` counts free turns too, so the three counts add up to `cost` only when turns are paid. */
export interface Tally {
  readonly cost: number
  readonly moves: number
  readonly turns: number
  readonly shots: number
}

export const NO_TALLY: Tally = { cost: 0, moves: 0, turns: 0, shots: 0 }

export function tallySum(a: Tally, b: Tally): Tally {
  return {
    cost: a.cost + b.cost,
    moves: a.moves + b.moves,
    turns: a.turns + b.turns,
    shots: a.shots + b.shots,
  }
}

export function tallyDifference(a: Tally, b: Tally): Tally {
  return {
    cost: a.cost - b.cost,
    moves: a.moves - b.moves,
    turns: a.turns - b.turns,
    shots: a.shots - b.shots,
  }
}

export interface GameState {
  readonly level: Level
  readonly tank: Point
  readonly facing: Facing
  /** Null is unlimited. */
  readonly shells: number | null
  readonly damage: Damage
  /** The stars taken so far, in the order of taking, as places in the level's list. */
  readonly taken: readonly number[]
  readonly tally: Tally
}

export type Impact = 'missed' | 'absorbed' | 'cracked' | 'fell' | 'destroyed'

export type GameEvent =
  | { kind: 'turned'; facing: Facing }
  | { kind: 'moved'; to: Point }
  | { kind: 'bumped' }
  | { kind: 'clicked' }
  /** The action is refused. `at` is where the tank would have stood, and `shotAt` the cover that it would have broken. */
  | { kind: 'repelled'; by: Enemy; at: Point; shotAt?: Point }
  /** A miss ends one cell off the board. */
  | { kind: 'fired'; to: Point; impact: Impact }
  /** Taking the last star is `arrived` instead. */
  | { kind: 'took'; star: number; left: number }
  | { kind: 'arrived' }

export type Repelled = Extract<GameEvent, { kind: 'repelled' }>

export interface Step {
  /** The very same object when the action did nothing. */
  readonly state: GameState
  readonly events: GameEvent[]
}

export function startState(level: Level): GameState {
  return {
    level,
    tank: level.tank,
    facing: level.facing,
    shells: level.ammo,
    damage: NO_DAMAGE,
    taken: [],
    tally: NO_TALLY,
  }
}

export function hasArrived(state: GameState): boolean {
  return state.taken.length === state.level.stars.length
}

export function starsLeft({ level, taken }: Pick<GameState, 'level' | 'taken'>): Point[] {
  return level.stars.filter((_, star) => !taken.includes(star))
}

export function turnCost(level: Level): number {
  return level.turns === 'paid' ? 1 : 0
}

/** The shots that it still takes to clear a cell. */
export function hitsLeft({ level, damage }: GameState, cell: Point): number {
  return TILES[tileAt(level, cell)].hits - hitsAt(damage, cell)
}

function standingTile({ level, damage }: GameState, cell: Point): (typeof TILES)[number] {
  const tile = TILES[tileAt(level, cell)]
  return tile.hits > 0 && hitsAt(damage, cell) === tile.hits ? TILES[GROUND] : tile
}

/** Written out, because spreading the state makes the review of a long run twice as slow on Node.js 20. */
function changed(state: GameState, changes: Partial<GameState>): GameState {
  const {
    tank = state.tank,
    facing = state.facing,
    shells = state.shells,
    damage = state.damage,
    taken = state.taken,
    tally = state.tally,
  } = changes
  return { level: state.level, tank, facing, shells, damage, taken, tally }
}

function turn(state: GameState, facing: Facing): Step {
  if (facing === state.facing) return { state, events: [] }
  const tally = tallySum(state.tally, { cost: turnCost(state.level), moves: 0, turns: 1, shots: 0 })
  return { state: changed(state, { facing, tally }), events: [{ kind: 'turned', facing }] }
}

function move(state: GameState): Step {
  const to = stepFrom(state.tank, state.facing)
  if (!isInside(state.level, to) || standingTile(state, to).blocksTank) {
    return { state, events: [{ kind: 'bumped' }] }
  }
  const by = attackersOf(state.level, state.damage, to).at(0)
  if (by) return { state, events: [{ kind: 'repelled', by, at: to }] }
  const tally = tallySum(state.tally, { cost: 1, moves: 1, turns: 0, shots: 0 })
  const events: GameEvent[] = [{ kind: 'moved', to }]
  const star = starAt(state.level, to)
  if (star < 0 || state.taken.includes(star)) return { state: changed(state, { tank: to, tally }), events }
  const taken = [...state.taken, star]
  const left = state.level.stars.length - taken.length
  events.push(left > 0 ? { kind: 'took', star, left } : { kind: 'arrived' })
  return { state: changed(state, { tank: to, taken, tally }), events }
}

function impactAt(state: GameState, cell: Point): Impact {
  if (!isInside(state.level, cell)) return 'missed'
  const { name, hits } = standingTile(state, cell)
  if (name === 'enemy') return 'destroyed'
  if (hits === 0) return 'absorbed'
  return hitsAt(state.damage, cell) + 1 < hits ? 'cracked' : 'fell'
}

function fire(state: GameState): Step {
  const { level, shells } = state
  if (shells === 0) return { state, events: [{ kind: 'clicked' }] }
  let to = state.tank
  do to = stepFrom(to, state.facing)
  while (isInside(level, to) && !standingTile(state, to).stopsShell)

  const impact = impactAt(state, to)
  const damage =
    impact === 'missed' || impact === 'absorbed' ? state.damage : withHit(state.damage, level, to)
  const by = attackersOf(level, damage, state.tank).at(0)
  if (by) return { state, events: [{ kind: 'repelled', by, at: state.tank, shotAt: to }] }
  const tally = tallySum(state.tally, { cost: 1, moves: 0, turns: 0, shots: 1 })
  return {
    state: changed(state, { shells: shells === null ? null : shells - 1, damage, tally }),
    events: [{ kind: 'fired', to, impact }],
  }
}

/** The one rule function: driving, playback, grading and the tests' brute force all go through it. */
export function step(state: GameState, action: Action): Step {
  if (hasArrived(state)) return { state, events: [] }
  if (action === 'M') return move(state)
  if (action === 'F') return fire(state)
  return turn(state, FACING_AFTER[action])
}

/** What an arrow key means: turn if the tank faces another way, otherwise move. */
export function steer(state: GameState, facing: Facing): Action {
  return state.facing === facing ? 'M' : TURN_TO[facing]
}
