// Marks one file whose owner is known: which maps it answers, and what each run scores.
import { play } from '../game/replay'
import { hasArrived, startState, step, type GameState } from '../game/step'
import { actionAt, type Attempt } from '../map/attempt'
import type { Handed } from './handed'
import type { Homework } from './homework'
import { numbersIn } from './map-number'
import { scoreOf, type Driven, type Note, type UnmatchedReason } from './marks'
import { inverseOf, turnedRun, variantChooser, VARIANTS, type Variant } from './variants'
import type { Letters } from './work'

export interface Answered {
  readonly marks: readonly Driven[]
  readonly notes: readonly Note[]
  readonly problem: UnmatchedReason | null
  /** The maps that the file was meant for and did not count on, where that can be told. */
  readonly spoiled: readonly number[]
}

export interface Author {
  /** Their copy of a varied homework follows from one of these, the likeliest first. */
  readonly ids: readonly string[]
  /** False if their student id may be none of those, so that any copy may be theirs. */
  readonly hasKnownId: boolean
}

/** One way to read a text: as a run on this edition, turned so. */
interface Reading {
  readonly edition: number
  readonly variant: Variant
}

/** How many letters are played before the run arrives, drives into something or would come under fire. */
function playedOf(start: GameState, letters: string): number {
  let [state, length] = [start, 0]
  for (; length < letters.length && !hasArrived(state); length++) {
    const next = step(state, actionAt(letters, length))
    if (next.events.some(({ kind }) => kind === 'bumped' || kind === 'repelled')) break
    state = next.state
  }
  return length
}

const finishes = ({ status }: Driven): boolean => status !== 'unfinished'
const mapsOf = (marks: readonly Driven[]): number[] => [...new Set(marks.map(({ map }) => map))]

export function createMarker(
  homework: Homework,
  vary: boolean,
): (handed: Handed, author: Author) => Answered {
  const { maps, editions, unmarkable } = homework
  const choosers = vary ? editions.map(({ draft }) => variantChooser(draft)) : []
  const dealt = (edition: number, { ids }: Author): Variant[] =>
    vary && ids.length > 0 ? [...new Set(ids.map(choosers[edition]))] : [0]
  // Otherwise the answer to another map, or to a classmate's copy, could slide along the walls to the star.
  const endsAtBlocked = maps.length > 1 || vary

  function markOf(
    { edition, variant }: Reading,
    { actions: given, assisted }: Attempt,
    file: string,
  ): Driven {
    const { map, draft, optimum } = editions[edition]
    const actions = turnedRun(given, inverseOf(variant))
    const end = play(startState(draft), actions)
    const { cost } = end.tally
    const status = !hasArrived(end) ? 'unfinished' : cost === optimum ? 'optimal' : 'reached'
    const score = hasArrived(end) ? scoreOf(cost, optimum) : 0
    return { status, cost, score, file, assisted, actions, map, edition, variant }
  }

  function tryEach(
    letters: string,
    file: string,
    variantsOf: (edition: number) => readonly Variant[],
  ): Driven[] {
    return editions.flatMap(({ draft }, edition) =>
      variantsOf(edition).map((variant) => {
        const length = endsAtBlocked
          ? playedOf(startState(draft), turnedRun(letters, inverseOf(variant)))
          : letters.length
        return markOf({ edition, variant }, { actions: letters.slice(0, length), assisted: false }, file)
      }),
    )
  }

  /** The runs that letters finish: on the student's own copy, or on any if it is not known which is theirs. */
  function finishedBy(letters: string, file: string, author: Author): Driven[] {
    const isAnyCopy = vary && !author.hasKnownId
    return tryEach(letters, file, (edition) => (isAnyCopy ? VARIANTS : dealt(edition, author))).filter(
      finishes,
    )
  }

  /** The content decides. The file's name only chooses among the maps that it finishes, or places an unfinished run. */
  function markText(letters: string, file: string, named: readonly number[], author: Author): Answered {
    const finished = finishedBy(letters, file, author)
    const candidates = mapsOf(finished)
    const refused = (problem: UnmatchedReason): Answered => ({
      marks: [],
      notes: [],
      problem,
      spoiled: named,
    })

    if (candidates.length > 0) {
      const exact = mapsOf(finished.filter(({ actions }) => actions.length === letters.length))
      const map =
        named.find((each) => candidates.includes(each)) ??
        [candidates, exact].find(({ length }) => length === 1)?.[0]
      if (map === undefined)
        return refused({ code: 'finishes-several', maps: candidates.map((each) => each + 1).join(', ') })
      const disagrees = named.length > 0 && !named.includes(map)
      const notes: Note[] = disagrees ? [{ code: 'other-number', file, map, named: named[0] }] : []
      return { marks: finished.filter((mark) => mark.map === map), notes, problem: null, spoiled: [] }
    }
    const map = maps.length === 1 ? 0 : named.at(0)
    if (map === undefined) return refused({ code: 'finishes-none' })
    if (unmarkable.some((each) => each.map === map)) return refused({ code: 'unmarkable-map', map: map + 1 })
    const own = tryEach(letters, file, (edition) => dealt(edition, author))
    const onAnyCopy = vary ? tryEach(letters, file, () => VARIANTS).filter(finishes) : []
    const marks = own.filter((mark) => mark.map === map).slice(0, 1)
    const { length } = marks[0].actions
    const notes: Note[] = onAnyCopy.some((mark) => mark.map === map)
      ? [{ code: 'other-copy', file, map }]
      : length < letters.length
        ? [{ code: 'blocked', file, map, action: length + 1 }]
        : []
    return { marks, notes, problem: null, spoiled: [] }
  }

  /** Places in the list of maps, the likeliest first. */
  const mapsNamedBy = (name: string, { ids }: Author): number[] =>
    numbersIn(name, ids).flatMap((number) => (number >= 1 && number <= maps.length ? [number - 1] : []))

  /** A site's text box takes one text, so a student may answer each map on a line of it. Its label is its name. */
  function markLines({ lines, labels }: Letters, file: string, author: Author): Driven[] {
    const named = labels.map((label) => mapsNamedBy(label, author))
    const isLabelled = named.some(({ length }) => length > 0)
    if (!isLabelled && (lines.length < 2 || lines.length > 2 * maps.length || maps.length < 2)) return []
    return lines.flatMap((line, i) => {
      if (named[i].length > 0) {
        const next = labels.findIndex((label, at) => at > i && label !== '')
        const wrapped = lines.slice(i, next < 0 ? undefined : next).join('')
        return markText(wrapped, file, named[i], author).marks
      }
      const { marks, problem } = markText(line, file, lines.length === maps.length ? [i] : [], author)
      if (problem?.code !== 'finishes-several') return marks.filter(finishes)
      return finishedBy(line, file, author).filter(({ actions }) => actions.length === line.length)
    })
  }

  function markRuns({ file, runs, versions, problem }: Handed, author: Author): Answered {
    const marks: Driven[] = []
    const misturned: number[] = []
    for (const run of runs) {
      const own = run.fits.flatMap(({ place: edition, variants }) => {
        const variant = dealt(edition, author).find((each) => variants.includes(each))
        return variant === undefined ? [] : [markOf({ edition, variant }, run, file)]
      })
      if (own.length === 0) misturned.push(editions[run.fits[0].place].map)
      marks.push(...own)
    }
    return {
      marks,
      notes: misturned.length > 0 ? [{ code: 'other-variant', file, maps: misturned }] : [],
      problem,
      spoiled: [...misturned, ...versions.map(({ map }) => map)],
    }
  }

  return (handed, author) => {
    const { file, path, letters, runs, versions, problem } = handed
    if (runs.length > 0 || versions.length > 0) return markRuns(handed, author)
    const named = mapsNamedBy(path[path.length - 1], author)
    if (!letters) return { marks: [], notes: [], problem, spoiled: named }
    const whole = markText(letters.actions, file, named, author)
    const lines = markLines(letters, file, author)
    // A single line is marked by its label only if the file's name did not place it.
    if (!lines.some(finishes) || (letters.lines.length === 1 && !whole.problem)) return whole
    // The whole text is a run of its own only if it is one run, wrapped.
    const wrapped = whole.marks.filter(
      (mark) => finishes(mark) && mark.actions.length > letters.lines[0].length,
    )
    return { marks: [...wrapped, ...lines], notes: [], problem: null, spoiled: [] }
  }
}
