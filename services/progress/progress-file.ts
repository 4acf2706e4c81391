// Progress is stored in one small file for each locker and puzzle. A locker is a fixed name for one player's runs, so
// that correcting a student's id moves no file.
import { validate as isUuid } from 'uuid'
import * as z from 'zod'
import { beats, MEDALS, type PersonalBest } from '../../core/coach/medal'
import { attempt } from '../contract/schemas'
import type { Digest } from '../ports'
import type { Store, Stores } from '../stores/store'

/** Runs are no longer timed, but a page of 0.3 in the same browser would set aside a file without this. */
export const UNTIMED = { seconds: 0 } as const

export const RUN = attempt.extend({ seconds: z.number(), reached: z.boolean() })
export const BEST = attempt.extend({ cost: z.int(), medal: z.enum(MEDALS), seconds: z.number() })

export const PROGRESS_FILE = z.looseObject({
  version: z.literal(1),
  /** By the digest of their scope. */
  runs: z.record(z.string(), RUN),
  best: BEST.extend({ isUnrated: z.boolean().optional() }).nullable(),
  sawHelp: z.boolean().optional(),
})
export type StoredProgress = z.infer<typeof PROGRESS_FILE>

const NOTHING: StoredProgress = { version: 1, runs: {}, best: null }

export const OWNERS_LOCKER = 'owner'

/** A student's locker is a UUID. Those from 0.3 are named after an id, and stay in the folder where its pages look. */
export function progressFile(
  stores: Stores,
  digest: Digest,
  locker: string,
  puzzle: string,
): Store<StoredProgress> {
  const folder = isUuid(locker) ? 'student-progress' : 'progress'
  return stores.open(`${folder}/${digest(`${locker}\n${puzzle}`)}.json`, PROGRESS_FILE)
}

export function changeProgress(
  file: Store<StoredProgress>,
  changes: (kept: StoredProgress) => Partial<StoredProgress>,
): void {
  file.update((kept) => ({ ...(kept ?? NOTHING), ...changes(kept ?? NOTHING) }))
}

/** The first of those that no other beats. */
export function bestOf<Run extends PersonalBest>(...runs: (Run | null | undefined)[]): Run | null {
  return runs.reduce<Run | null>((best, run) => (run && beats(run, best) ? run : best), null)
}
