import { replayOf, type Replay } from '../game/replay'
import { hasArrived, type Tally } from '../game/step'
import { actionAt, isTurn, type Action } from '../map/attempt'
import type { Level } from '../map/draft'
import { GAVE_UP, type GaveUp } from '../search/solver'
import type { Watch } from '../search/watch'
import { countIgnored, lossesOf, LOST, type Losses } from './losses'

/** A run with more still has every loss in `losses`; only the markers stop. */
const MOST_LISTED_MISTAKES = 2000

export interface Mistake {
  /** How many actions came before it. */
  readonly position: number
  readonly action: Action
  /** Null when it put the star out of reach. */
  readonly loss: number | null
  readonly kind: 'too-few-shells' | 'wasted-shot' | 'needless-turn' | 'detour'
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

function kindOf(actions: string, { losses, ignored }: Losses, position: number): Mistake['kind'] {
  const action = actionAt(actions, position)
  if (losses[position] === LOST) return 'too-few-shells'
  if (action === 'F') return 'wasted-shot'
  const next = ignored.indexOf(0, position + 1)
  return isTurn(action) && next >= 0 && isTurn(actionAt(actions, next)) ? 'needless-turn' : 'detour'
}

function mistakesOf({ actions, cells }: Replay, found: Losses): Mistake[] {
  const mistakes: Mistake[] = []
  for (let position = 0; position < actions.length && mistakes.length < MOST_LISTED_MISTAKES; position++) {
    const loss = found.losses[position]
    if (loss === 0) continue
    mistakes.push({
      position,
      action: actionAt(actions, position),
      loss: loss === LOST ? null : loss,
      kind: kindOf(actions, found, position),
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
    ...found,
    reached: hasArrived(replay.last),
    tally: replay.last.tally,
    ignoredCount: countIgnored(found),
    mistakes: mistakesOf(replay, found),
  }
}
