import type { Size } from './geometry'

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]
export const GENERATED_SIDES = { least: 8, most: 64 }
/** On a hard map, each simple plan loses at least this. */
export const HARD_MARGIN = 2

/** All that decides a generated map. */
export interface Recipe extends Size {
  readonly seed: number
  readonly difficulty: Difficulty
  /** One if left out. */
  readonly stars?: number
}
