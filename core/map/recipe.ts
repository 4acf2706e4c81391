import type { Size } from './geometry'

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]
export const GENERATED_SIDES = { least: 8, most: 64 }

/** All that decides a generated map. */
export interface Recipe extends Size {
  readonly seed: number
  readonly difficulty: Difficulty
}
