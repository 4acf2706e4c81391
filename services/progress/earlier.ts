// The one place that knows the stores of 0.1 and 0.2. It copies them into today's once, and leaves their files as they are.
import * as z from 'zod'
import type { Digest } from '../ports'
import type { Stores } from '../stores/store'
import { actions } from '../contract/schemas'
import { carriedOverIn, MATCHES } from './carried-over'
import { BEST, bestOf, changeProgress, OWNERS_LOCKER, progressFile, RUN } from './progress-file'
import { lockerOfId, Students } from './students'

const version = z.literal(1)
const BESTS = z.object({ version, bests: z.record(z.string(), BEST) })
const RUN_FILE = RUN.extend({ version })
const MAP = z.object({ actions, seconds: z.number(), best: z.object({ actions, cost: z.int() }).nullable() })
const STUDENT = z.object({ id: z.string(), name: z.string(), maps: z.record(z.string(), MAP) })
const HOMEWORK = z.object({ version, students: z.array(STUDENT) })
const MATCHES_FILE = z.object({ version, homeworks: MATCHES })

function migrateBests(stores: Stores, digest: Digest): void {
  for (const [puzzle, best] of Object.entries(stores.open('bests.json', BESTS).value?.bests ?? {}))
    changeProgress(progressFile(stores, digest, OWNERS_LOCKER, puzzle), (kept) => ({
      best: bestOf(kept.best, best),
    }))
}

function migrateStudents(stores: Stores, digest: Digest): void {
  const students = new Students(stores)
  for (const { id, name, maps } of stores.open('homework.json', HOMEWORK).value?.students ?? []) {
    const locker = lockerOfId(id)
    students.adopt({ id, name }, locker)
    for (const [puzzle, { best, ...run }] of Object.entries(maps)) {
      const finished =
        best && ({ ...best, assisted: false, seconds: 0, medal: 'bronze', isUnrated: true } as const)
      changeProgress(progressFile(stores, digest, locker, puzzle), (kept) => ({
        runs: { [digest('')]: { ...run, assisted: false, reached: false }, ...kept.runs },
        best: bestOf(kept.best, finished),
      }))
    }
  }
}

/** All is in place when it returns, and written when it resolves. It never replaces newer work, so it can be done again. */
export async function migrateEarlierStores(stores: Stores, digest: Digest): Promise<void> {
  const carried = carriedOverIn(stores)
  if (carried.value?.isMigrated) return
  const runFiles = stores.storage.list('runs').filter((name) => name.endsWith('.json'))
  const texts = ['bests.json', 'homework.json', 'matches.json', ...runFiles].map((name) =>
    stores.storage.read(name),
  )
  if (!texts.some((text) => text.ok && text.value !== null)) return

  migrateBests(stores, digest)
  migrateStudents(stores, digest)
  const runs = runFiles.flatMap((name) => {
    const run = stores.open(name, RUN_FILE).value
    return run ? [[name.slice('runs/'.length, -'.json'.length), RUN.parse(run)] as const] : []
  })
  const matches = stores.open('matches.json', MATCHES_FILE).value?.homeworks ?? {}
  carried.update((stored) =>
    stored?.isMigrated ? stored : { version: 1, isMigrated: false, runs: Object.fromEntries(runs), matches },
  )
  // A file that was busy, or a disk that was full, leaves the rest to the next start.
  if (texts.every(({ ok }) => ok) && !(await stores.flush()))
    carried.update((stored) => stored && { ...stored, isMigrated: true })
}
