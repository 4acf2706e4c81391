// What 0.1 and 0.2 filed under a digest, which cannot be traced back to its puzzles. It waits here for them to be opened.
import * as z from 'zod'
import type { Store, Stores } from '../stores/store'
import { RUN } from './progress-file'

export const REMEMBERED = z.object({ id: z.string(), name: z.string(), namesake: z.int().optional() })
export const HAND_MATCH = z.object({
  path: z.array(z.string()).readonly(),
  digest: z.string(),
  student: REMEMBERED,
})
/** The files that a teacher matched to students by hand, by the digest of a homework's sorted puzzle keys. */
export const MATCHES = z.record(z.string(), z.array(HAND_MATCH).readonly())

const SCHEMA = z.object({
  version: z.literal(1),
  /** Everything else has been written to today's stores, so the earlier ones are not read again. */
  isMigrated: z.boolean(),
  /** The owner's runs in progress, by the digest of their puzzle's key and their scope. */
  runs: z.record(z.string(), RUN),
  matches: MATCHES,
})
export type CarriedOver = z.infer<typeof SCHEMA>

export const carriedOverIn = (stores: Stores): Store<CarriedOver> => stores.open('carried-over.json', SCHEMA)
