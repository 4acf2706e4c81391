// A grading is one homework and one class. This finds the grading that some files belong to.
import type { Student } from '../../core/class/names'
import { isSameClass } from '../../core/class/people'
import type { SetupChange } from '../../services/contract/classroom'
import type { DesktopContext } from '../context'
import { blankGrading, hasSamePuzzles, holdsWork, isRevisionOf, withWorkOf, type Grading } from './gradings'
import type { TakenHomework, TakenRoster } from './inputs'

export interface GradingFiles {
  readonly homework: TakenHomework | null
  /** Where the homework is read from. */
  readonly source: Grading['homework']
  readonly roster: TakenRoster | null
  /** Whether the teacher has just given the roster, which is otherwise the open grading's. */
  readonly isRosterGiven: boolean
  /** The submissions that have just been given. */
  readonly work: readonly string[]
}

export interface Found extends Pick<SetupChange, 'begun'> {
  readonly grading: Grading
  /** The grading that was open, if it is another. It has lost any submissions that were the other class's. */
  readonly left?: Grading
}

export function hasOtherPuzzles(grading: Grading, homework: TakenHomework | null): boolean {
  return homework !== null && grading.puzzles.length > 0 && !hasSamePuzzles(grading, homework)
}

export function hasOtherPeople({ people }: Grading, roster: TakenRoster | null): boolean {
  return roster !== null && people.length > 0 && !isSameClass(people, roster.students)
}

/** Version 0.3 kept only where the roster is. */
async function peopleOf({ jobs }: DesktopContext, { people, roster }: Grading): Promise<readonly Student[]> {
  if (people.length > 0 || roster === null) return people
  const [read] = await jobs.run('reopenClass', { homework: null, roster })
  return read.input === 'roster' ? read.students : []
}

/** Null if the roster is of the open grading's class. Else those of its submissions that are the new class's. */
async function workOfOtherClass(
  context: DesktopContext,
  open: Grading,
  files: GradingFiles,
): Promise<string[] | null> {
  const { homework, roster, isRosterGiven, work } = files
  const { people, submissions: paths } = open
  // With no roster so far, only the signatures tell that work which comes with one is another class's.
  const isFirstRoster = people.length === 0 && isRosterGiven && work.some((path) => !paths.includes(path))
  if (!roster || !(isFirstRoster || hasOtherPeople(open, roster))) return null
  const reading = {
    earlier: [],
    paths,
    others: [],
    showsBestRoutes: false,
    rosters: [people, roster.students],
  }
  const sources =
    homework && paths.length > 0
      ? await context.jobs.run('whoseClass', { ...reading, pack: homework.pack })
      : []
  if (isFirstRoster) return sources.some(({ signed, listed: [, now] }) => signed > 2 * now) ? [] : null
  return paths.filter((_, i) => sources.length > 0 && sources[i].listed[1] > sources[i].listed[0])
}

/** Of the kept gradings of one homework, the latest that is of the class that the files are about. */
async function latestOfClass(
  context: DesktopContext,
  candidates: readonly Grading[],
  { roster, isRosterGiven, work }: GradingFiles,
): Promise<Grading | undefined> {
  for (const each of candidates) {
    const people = await peopleOf(context, each)
    const hasThatWork = work.length > 0 && work.every((path) => each.submissions.includes(path))
    if (roster && people.length > 0 ? isSameClass(people, roster.students) : hasThatWork || !isRosterGiven)
      return each
  }
  return undefined
}

/** `kept` has the latest first. */
export async function findGrading(
  context: DesktopContext,
  open: Grading,
  kept: readonly Grading[],
  files: GradingFiles,
): Promise<Found> {
  const otherClass = open.puzzles.length > 0 ? await workOfOtherClass(context, open, files) : null
  const isOtherHomework = hasOtherPuzzles(open, files.homework)
  const isRosterGiven = files.isRosterGiven || otherClass !== null
  const moved = isOtherHomework ? [] : (otherClass ?? [])
  const withFiles = (grading: Grading): Grading => ({
    ...grading,
    homework: files.homework ? files.source : grading.homework,
    roster: isRosterGiven && files.roster ? files.roster.path : grading.roster,
    submissions: [...new Set([...grading.submissions, ...moved, ...files.work])],
  })
  if (!otherClass && !isOtherHomework) return { grading: withFiles(open) }

  const homework = files.homework ?? open
  const isRevision = !otherClass && isRevisionOf(open, homework)
  // A homework by itself does not say which class is meant.
  const isAlone = !isRevision && !isRosterGiven && files.work.length === 0
  const candidates = kept.filter((each) => each.id !== open.id && hasSamePuzzles(each, homework))
  const found =
    (await latestOfClass(context, candidates, { ...files, isRosterGiven })) ??
    (isAlone ? candidates.at(0) : undefined)

  const { title, puzzles } = homework
  const grading = found ?? { ...blankGrading(), title, puzzles, homework: open.homework, roster: open.roster }
  const left = { ...open, submissions: open.submissions.filter((path) => !moved.includes(path)) }
  return {
    grading: withFiles(isRevision ? withWorkOf(grading, open) : grading),
    left,
    begun: found || !holdsWork(left) ? undefined : isOtherHomework ? 'homework' : 'class',
  }
}
