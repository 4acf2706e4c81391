// The gradings that are kept. Marks are not: they are worked out again from the files.
import { isDeepStrictEqual } from 'node:util'
import { v4 as freshId } from 'uuid'
import * as z from 'zod'
import { digestOf } from '../../host/digest'
import { carriedOverIn, HAND_MATCH, REMEMBERED } from '../../services/progress/carried-over'
import type { Store, Stores } from '../../services/stores/store'

/** A match or an overruled mark keeps its id in each grading that takes it over. */
const DECISION_ID = z.string().default(() => freshId())
const GRADING = z.object({
  id: z.string(),
  title: z.string(),
  changedAt: z.number(),
  /** A map that was graded from the editor may be unsaved, so its `text` is kept and its `path` is only passed over. */
  homework: z.object({ path: z.string().nullable(), text: z.string().optional() }).nullable(),
  /** The key of each map. Only their order ever changes. A `map` below is a place in this list. */
  puzzles: z.array(z.string()),
  submissions: z.array(z.string()),
  roster: z.string().nullable(),
  /** Who was on the roster when it was last read. Empty if there never was one, or if 0.3 kept the grading. */
  people: z.array(REMEMBERED).readonly().default([]),
  matches: z.array(HAND_MATCH.extend({ id: DECISION_ID })),
  overrulings: z.array(
    z.object({
      id: DECISION_ID,
      student: REMEMBERED,
      map: z.int().nullable(),
      score: z.number(),
      comment: z.string(),
    }),
  ),
  /**
   * What the teacher has removed or replaced, which another version's grading must not bring back: the id of a decision,
   * the path of a submission or the text of an earlier map.
   */
  withdrawn: z.array(z.string()).default([]),
  /** The earlier versions of maps that count, each as a .tank. */
  earlier: z.array(z.object({ map: z.int(), text: z.string() })),
})
export type Grading = z.infer<typeof GRADING>

const SCHEMA = z.object({ version: z.literal(1), gradings: z.array(GRADING) })

export function blankGrading(): Grading {
  const lists = { puzzles: [], people: [], submissions: [], matches: [], overrulings: [], earlier: [] }
  return { id: freshId(), title: '', changedAt: 0, homework: null, roster: null, withdrawn: [], ...lists }
}

type Homework = Pick<Grading, 'title' | 'puzzles'>

export function hasSamePuzzles(one: Homework, other: Homework): boolean {
  return one.puzzles.toSorted().join() === other.puzzles.toSorted().join()
}

/** Whether one homework is the other with some maps changed, added or taken out. */
export function isRevisionOf(one: Homework, other: Homework): boolean {
  return one.title === other.title && one.puzzles.some((key) => other.puzzles.includes(key))
}

export function holdsWork({ submissions, matches, overrulings }: Grading): boolean {
  return submissions.length + matches.length + overrulings.length > 0
}

/** An overruled map is followed to its new place. What is about other puzzles, a total among it, is left out. */
export function withPuzzles(grading: Grading, puzzles: string[]): Grading {
  const placeOf = (map: number): number =>
    puzzles[map] === grading.puzzles[map] ? map : puzzles.indexOf(grading.puzzles[map])
  const isSame = hasSamePuzzles(grading, { ...grading, puzzles })
  const overrulings = grading.overrulings.flatMap((given) => {
    if (given.map === null) return isSame ? [given] : []
    return placeOf(given.map) < 0 ? [] : [{ ...given, map: placeOf(given.map) }]
  })
  // An earlier version of a map is still one when that map is edited again.
  const earlier = grading.earlier.flatMap(({ map, text }) => {
    if (placeOf(map) >= 0) return [{ map: placeOf(map), text }]
    return map < puzzles.length && !grading.puzzles.includes(puzzles[map]) ? [{ map, text }] : []
  })
  return { ...grading, puzzles, overrulings, earlier }
}

/** The grading of a revised homework, with the files and the teacher's decisions that hold for both. */
export function withWorkOf(grading: Grading, before: Grading): Grading {
  const carried = withPuzzles(before, grading.puzzles)
  const joined = <Item>(own: readonly Item[], more: readonly Item[]): Item[] => [
    ...own.filter((item) => !more.some((other) => isDeepStrictEqual(item, other))),
    ...more,
  ]
  const withdrawn = joined(grading.withdrawn, carried.withdrawn)
  const stands = ({ id }: { id: string }): boolean => !withdrawn.includes(id)
  // A file or a map can be given again after it was removed, so those that the grading has now all stay.
  const submissions = carried.submissions.filter((path) => !grading.withdrawn.includes(path))
  const earlier = carried.earlier.filter(({ text }) => !grading.withdrawn.includes(text))
  return {
    ...grading,
    withdrawn,
    submissions: joined(grading.submissions, submissions),
    matches: joined(grading.matches, carried.matches).filter(stands),
    overrulings: joined(grading.overrulings, carried.overrulings).filter(stands),
    earlier: joined(grading.earlier, earlier),
  }
}

export class Gradings {
  private readonly store: Store<z.infer<typeof SCHEMA>>

  constructor(private readonly stores: Stores) {
    this.store = stores.open('gradings.json', SCHEMA)
  }

  /** The one used last comes first. */
  get all(): readonly Grading[] {
    return this.store.value?.gradings ?? []
  }

  keep(grading: Grading): void {
    this.replace(grading.id, [grading])
  }

  forget(id: string): void {
    this.replace(id, [])
  }

  /** Version 0.2 kept only the matches made by hand, under a digest of the homework's puzzles. */
  earlierMatchesOn(puzzles: readonly string[]): Grading['matches'] {
    const matches = carriedOverIn(this.stores).value?.matches[digestOf(puzzles.toSorted().join())] ?? []
    return matches.map((match) => ({ ...match, id: freshId() }))
  }

  private replace(id: string, first: Grading[]): void {
    this.store.update((stored) => ({
      version: 1,
      gradings: [...first, ...(stored?.gradings.filter((each) => each.id !== id) ?? [])],
    }))
  }
}
