// What the searches are given, and what they answer.
import type { Route } from '../game/replay'
import type { Path } from './grid'
import type { Watch } from './watch'

/** A label takes 8 bytes, so the labels of one search stay within 256 MiB. */
export const MOST_LABELS = 2 ** 25

export type NoRoute = { kind: 'cut-off' } | { kind: 'needs-ammo'; shellsNeeded: number; shells: number }
export type GaveUp = { kind: 'limit'; mebibytes: number }
export type Solution = ({ kind: 'solved' } & Route) | NoRoute | GaveUp

export const GAVE_UP: GaveUp = { kind: 'limit', mebibytes: (MOST_LABELS * 8) / 2 ** 20 }

/** A solution before it is spelt out in actions. */
export type Found = { kind: 'path'; path: Path } | NoRoute | GaveUp

export interface Limits {
  readonly watch: Watch
  readonly mostLabels: number
}
