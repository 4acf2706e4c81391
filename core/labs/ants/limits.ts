import type { Square } from '../square'

export const NEST: Square = { row: 0, column: 0 }

/** By the statement's names. */
export const ANT_LIMITS = {
  n: { least: 1, most: 64 },
  m: { least: 1, most: 64 },
  s: { least: 0, most: 500 },
  d: { least: 0, most: 10_000 },
  r: { least: 0, most: 15 },
  t: { least: 0, most: 2_000_000 },
} as const

/** The eight steps of a second, in the statement's order. */
export const PHASES = ['birth', 'scent', 'move', 'cake', 'fire', 'death', 'check', 'fade'] as const
export type Phase = (typeof PHASES)[number]
