import { replayOf, type Replay } from '../game/replay'
import { hasArrived, type Tally } from '../game/step'
import { actionAt, isTurn, type Action } from '../map/attempt'
import type { Level } from '../map/draft'
import { GAVE_UP, type GaveUp } from '../search/solver'
import type { Watch } from '../search/watch'
import { countIgnored, lossesOf, LOST, MOST_LISTED_MISTAKES, type Findings, type Losses } from './losses'

export interface Mistake {
  /** How many actions came before it. */
  readonly position: number
  readonly action: Action
  /** Null when it put a star out of reach. */
  readonly loss: number | null
  readonly kind: 'too-few-shells' | 'wasted-shot' | 'needless-turn' | 'detour' | 'extra-turns' | 'extra-shots'
  /** What it added to the best run until then. A count is negative where it traded one kind of action for another. */
  readonly added: Tally | null
  /** Where the tank stood just before. */
  readonly cell: number
}

export interface Review extends Losses {
  readonly kind: 'reviewed'
  readonly reached: boolean
  readonly tally: Tally
  readonly ignoredCount: number
  readonly mistakes: Mistake[]
}

function difference(after: Tally | null, before: Tally | null): Tally | null {
  if (!after || !before) return null
  return {
    cost: after.cost - before.cost,
    moves: after.moves - before.moves,
    turns: after.turns - before.turns,
    shots: after.shots - before.shots,
  }
}

function kindOf(
  actions: string,
  { ignored }: Losses,
  position: number,
  added: Tally | null,
): Mistake['kind'] {
  const action = actionAt(actions, position)
  if (!added) return 'too-few-shells'
  if (action === 'F') return 'wasted-shot'
  const next = ignored.indexOf(0, position + 1)
  if (isTurn(action) && next >= 0 && isTurn(actionAt(actions, next))) return 'needless-turn'
  if (added.moves > 0) return 'detour'
  const paidTurns = added.cost - added.moves - added.shots
  return added.shots >= paidTurns ? 'extra-shots' : 'extra-turns'
}

function mistakesOf({ actions, cells }: Replay, found: Findings): Mistake[] {
  const mistakes: Mistake[] = []
  for (let position = 0; position < actions.length && mistakes.length < MOST_LISTED_MISTAKES; position++) {
    const loss = found.losses[position]
    if (loss === 0) continue
    const added =
      loss === LOST ? null : difference(found.plans[mistakes.length + 1], found.plans[mistakes.length])
    mistakes.push({
      position,
      action: actionAt(actions, position),
      loss: loss === LOST ? null : loss,
      kind: kindOf(actions, found, position, added),
      added,
      cell: cells[position],
    })
    if (loss === LOST) break
  }
  return mistakes
}

/** On a map with no route every loss is null; the caller knows from the solver not to blame the first action. */
export function reviewRun(
  level: Level,
  actions: string,
  extent: 'all' | 'first',
  watch: Watch,
): Review | GaveUp {
  const replay = replayOf(level, actions)
  const found = lossesOf(replay, extent, watch)
  if (found === 'limit') return GAVE_UP
  return {
    kind: 'reviewed',
    losses: found.losses,
    ignored: found.ignored,
    reached: hasArrived(replay.last),
    tally: replay.last.tally,
    ignoredCount: countIgnored(found),
    mistakes: mistakesOf(replay, found),
  }
}
