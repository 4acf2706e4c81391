// The ways of looking at a map.
import type { Attempt } from '../../../core/map/attempt'
import type { Allows } from './allows'

export const AUTO_VIEWS = ['route', 'searches', 'ammo'] as const
export type ManualView = 'drive' | 'review' | 'race'

export type Mode =
  | { kind: 'edit' }
  | { kind: 'manual'; view: ManualView }
  | { kind: 'auto'; view: (typeof AUTO_VIEWS)[number] }
  | { kind: 'personalBest'; attempt: Attempt }

export function mayShow(mode: Mode, allows: Allows): boolean {
  if (mode.kind === 'manual') return mode.view === 'drive' || allows.review
  return allows[mode.kind === 'personalBest' ? 'records' : 'otherModes']
}
