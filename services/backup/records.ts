// The progress that a backup carries, and how it is merged with what is here.
import * as z from 'zod'
import type { Puzzle } from '../../core/map/draft'
import type { Ladder } from '../../core/map/endless'
import { KINDS, ofKind, type Kind } from '../../core/map/grades'
import { campaignMaps } from '../campaign'
import type { ServiceContext } from '../context'
import { puzzleKey } from '../progress/key'
import {
  bestOf,
  OWNERS_LOCKER,
  PROGRESS_FILE,
  progressFile,
  type StoredProgress,
} from '../progress/progress-file'
import { puzzleIn, PUZZLES_FILE, PuzzleStore } from '../puzzles/store'

const OWNERS_FILE = /^progress\/[\da-f]{64}\.json$/
/** One of these exists if a student worked here with 0.3 or earlier. */
const EARLIER_STUDENTS = ['students.json', 'homework.json']

const COMPOSED = PUZZLES_FILE.pick({ days: true, ladder: true, endless: true })
type Composed = z.infer<typeof COMPOSED>

export const RECORDS = z.object({
  /** By the names of their stores. */
  progress: z.record(z.string().regex(OWNERS_FILE), PROGRESS_FILE),
  puzzles: COMPOSED,
  battles: COMPOSED.optional(),
})
export type Records = z.infer<typeof RECORDS>

type Sources = Pick<ServiceContext, 'stores' | 'digest'>

function composedIn({ stores }: Sources, kind: Kind): Composed {
  const { days, ladder, endless } = new PuzzleStore(stores, ofKind(kind)).kept
  return { days, ladder, endless }
}

/**
 * 0.3 kept students' progress in the owner's folder, and a file's name does not say whose it is. Where there were
 * students, only the owner's files for known puzzles are taken: the levels, the composed ones and those in My maps.
 */
function ownersFiles(sources: Sources, inMyMaps: readonly Puzzle[]): string[] {
  const { stores, digest } = sources
  const all = stores.storage.list('progress').filter((name) => OWNERS_FILE.test(name))
  const isAbsent = (name: string): boolean => {
    const text = stores.storage.read(name)
    return text.ok && text.value === null
  }
  if (EARLIER_STUDENTS.every(isAbsent)) return all
  const composed = KINDS.map((kind) => composedIn(sources, kind))
    .flatMap(({ days, endless }) => [...Object.values(days), endless])
    .flatMap((text) => puzzleIn(text) ?? [])
  const puzzles = [...campaignMaps().map(({ level }) => level), ...composed, ...inMyMaps]
  return puzzles.map((puzzle) => progressFile(stores, digest, OWNERS_LOCKER, puzzleKey(digest, puzzle)).name)
}

export async function collectRecords(sources: Sources, inMyMaps: readonly Puzzle[]): Promise<Records> {
  const { stores } = sources
  // A store that has never been written is in no list.
  await stores.flush()
  const progress: Records['progress'] = {}
  for (const name of ownersFiles(sources, inMyMaps)) {
    const { value } = stores.open(name, PROGRESS_FILE)
    if (value) progress[name] = value
  }
  return { progress, puzzles: composedIn(sources, 'puzzle'), battles: composedIn(sources, 'battle') }
}

/** The better best run stays. So does the run under way here, and help seen in either place. */
function merged(here: StoredProgress | null, brought: StoredProgress): StoredProgress {
  if (!here) return brought
  const sawHelp = here.sawHelp || brought.sawHelp
  return { ...here, runs: { ...brought.runs, ...here.runs }, best: bestOf(here.best, brought.best), sawHelp }
}

const playedOn = ({ played }: Ladder): number => played.reduce((sum, count) => sum + count, 0)

/** Endless goes on from wherever more of it was played. */
function mergeComposed(store: PuzzleStore, { days, ladder, endless }: Composed): void {
  store.change((here) => {
    const isFurther =
      playedOn(ladder) > playedOn(here.ladder) || (playedOn(here.ladder) === 0 && !here.endless)
    return { days: { ...days, ...here.days }, ...(isFurther && { ladder, endless }) }
  })
}

/** Returns the number of best runs that were new or better. */
export function mergeRecords({ stores }: Sources, { progress, puzzles, battles }: Records): number {
  let improved = 0
  for (const [name, brought] of Object.entries(progress)) {
    const file = stores.open(name, PROGRESS_FILE)
    const best = file.value?.best ?? null
    if (bestOf(best, brought.best) !== best) improved++
    file.update((here) => merged(here, brought))
  }
  mergeComposed(new PuzzleStore(stores, ofKind('puzzle')), puzzles)
  if (battles) mergeComposed(new PuzzleStore(stores, ofKind('battle')), battles)
  return improved
}
