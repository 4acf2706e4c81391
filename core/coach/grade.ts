import { parseActions } from '../formats/actions'
import type { Source } from '../formats/decode'
import type { FileFault } from '../formats/fault'
import { parseMap } from '../formats/parse'
import type { Attempt } from '../map/attempt'
import { samePuzzle, type Level } from '../map/draft'
import { fail, ok, type Result } from '../result'
import type { Watch } from '../search/watch'
import { reviewRun } from './review'

export type GradeReason = FileFault | { code: 'no-run' | 'other-map' | 'gave-up' }

export interface Grade {
  readonly file: string
  readonly author: string | null
  readonly status: 'optimal' | 'reached' | 'unfinished' | 'wrong-map' | 'unreadable'
  readonly reason: GradeReason | null
  readonly cost: number | null
  readonly best: number
  /** From 1. */
  readonly firstLoss: number | null
  readonly ignored: number | null
  readonly assisted: boolean
  /** For replaying; null unless the run was graded. */
  readonly actions: string | null
}

export interface Submission {
  readonly file: string
  readonly content: Result<Source, FileFault>
}

type Entry = Attempt & { author: string | null }
type Rejection = Pick<Grade, 'status' | 'reason'> & Partial<Grade>

function entryOf(level: Level, content: Submission['content']): Result<Entry, Rejection> {
  if (!content.ok) return fail({ status: 'unreadable', reason: content.error })
  const letters = parseActions(content.value)
  if (letters.ok) return ok({ actions: letters.value, assisted: false, author: null })

  const map = parseMap(content.value)
  if (!map.ok) {
    // Neither reading worked. The one that got further is the one that the student meant.
    const isMap = (map.error.line ?? 0) > (letters.error.line ?? 0) || map.error.code === 'later-version'
    return fail({ status: 'unreadable', reason: isMap ? map.error : letters.error })
  }
  const { draft, attempt } = map.value
  const known = { author: draft.author || null, assisted: attempt.assisted }
  if (!attempt.actions) return fail({ ...known, status: 'unreadable', reason: { code: 'no-run' } })
  if (!samePuzzle(draft, level)) return fail({ ...known, status: 'wrong-map', reason: { code: 'other-map' } })
  return ok({ ...known, actions: attempt.actions })
}

export function gradeSubmission(
  level: Level,
  best: number,
  { file, content }: Submission,
  watch: Watch,
): Grade {
  const blank: Grade = {
    file,
    author: null,
    status: 'unreadable',
    reason: null,
    cost: null,
    best,
    firstLoss: null,
    ignored: null,
    assisted: false,
    actions: null,
  }
  const entry = entryOf(level, content)
  if (!entry.ok) return { ...blank, ...entry.error }

  const review = reviewRun(level, entry.value.actions, 'first', watch)
  if (review.kind === 'limit') return { ...blank, ...entry.value, reason: { code: 'gave-up' } }
  const { reached, tally, mistakes, ignoredCount } = review
  return {
    ...blank,
    ...entry.value,
    status: !reached ? 'unfinished' : tally.cost === best ? 'optimal' : 'reached',
    cost: tally.cost,
    firstLoss: mistakes.length > 0 ? mistakes[0].position + 1 : null,
    ignored: ignoredCount,
  }
}
