import type { Draft } from './draft'
import type { Facing } from './geometry'

export const MAX_ACTIONS = 4_000_000

export const TURN_TO = { up: 'U', right: 'R', down: 'D', left: 'L' } as const satisfies Record<Facing, string>
export const FACING_AFTER = { U: 'up', R: 'right', D: 'down', L: 'left' } as const

export type Action = keyof typeof FACING_AFTER | 'M' | 'F'

/** A run as it is stored: its action letters, and whether help was shown during it. */
export interface Attempt {
  readonly actions: string
  readonly assisted: boolean
}

export const NO_ATTEMPT: Attempt = { actions: '', assisted: false }

/** All that a map file holds. */
export interface MapFile {
  readonly draft: Draft
  readonly attempt: Attempt
}

/** Action lists are strings that were checked where they came in. */
export function actionAt(actions: string, index: number): Action {
  return actions[index] as Action
}

export function isTurn(action: Action | undefined): action is keyof typeof FACING_AFTER {
  return action !== undefined && action in FACING_AFTER
}

export function sameAttempt(a: Attempt, b: Attempt): boolean {
  return a.actions === b.actions && (a.actions === '' || a.assisted === b.assisted)
}
