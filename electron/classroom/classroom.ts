// The marks of the grading that is open, what the teacher changes in them, and their ways out.
import { basename, join, parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { v4 as freshId } from 'uuid'
import type { Handed } from '../../core/class/handed'
import type { Homework } from '../../core/class/homework'
import { runsOn } from '../../core/class/lessons'
import { totalsForSite, type Gradebook, type Mark } from '../../core/class/marks'
import { overrulingsOn, withOverrulings } from '../../core/class/overrule'
import { runsToReview, type Reviews } from '../../core/class/reviews'
import { remember } from '../../core/class/whose'
import { formatDraft } from '../../core/formats/write'
import { safeFileName } from '../../core/text/file-name'
import { reviewOnEveryCore } from '../../host/class/every-core'
import { extensionOf } from '../../host/paths'
import type { ReplyOf, RequestOf, Served } from '../../services/contract'
import type { SaveOutcome } from '../../services/contract/documents'
import type { DesktopContext } from '../context'
import { Setup } from './setup'
import type { SheetToFill } from './work'

/** The jobs behind each call that can be stopped. */
const JOBS = {
  gradeClass: ['readClass', 'markClass'],
  classLesson: ['reviewForLesson', 'classLesson'],
  exportFeedback: ['reviewForFeedback', 'exportFeedback'],
} as const
const SHEET_TYPES = ['xlsx', 'xls', 'tsv', 'txt'] as const
const CANCELLED: SaveOutcome = { kind: 'cancelled' }

interface Graded {
  readonly homework: Homework
  readonly handed: readonly Handed[]
  /** Before the teacher's overrulings. */
  readonly book: Gradebook
  readonly reviews: Reviews
}

class Classroom {
  readonly setup: Setup
  private graded: Graded | null = null

  constructor(private readonly context: DesktopContext) {
    this.setup = new Setup(context, () => this.clear())
  }

  private get book(): Gradebook | null {
    return this.graded && withOverrulings(this.graded.book, this.setup.grading.overrulings)
  }

  stop(call: keyof typeof JOBS): void {
    for (const job of JOBS[call]) this.context.jobs.stop(job)
  }

  async grade(): Promise<Gradebook | null> {
    const { homework, grading, lost, showsBestRoutes } = this.setup
    this.clear()
    if (!homework || grading.submissions.length === 0 || lost.length > 0) return null
    const { submissions: paths, earlier } = grading
    const others = [grading.homework?.path ?? null, grading.roster].filter((path) => path !== null)
    const request = { pack: homework.pack, earlier, paths, others, showsBestRoutes }
    return this.mark({ ...(await this.context.jobs.run('readClass', request)), reviews: new Map() })
  }

  async match({ path, digest, student }: RequestOf<'matchByHand'>): Promise<Gradebook | null> {
    const { graded, setup } = this
    if (!graded) return null
    const { matchedByHand, students } = graded.book
    // The match in force may have been made on an earlier download, under another path.
    const inForce = matchedByHand.find(
      (file) => file.digest === digest && isDeepStrictEqual(file.path, path),
    )?.match
    const { matches, withdrawn } = setup.grading
    const replaced = matches
      .filter((match) => match.digest === digest && isDeepStrictEqual(match.path, inForce?.path))
      .map(({ id }) => id)
    const added =
      student !== null && student < students.length
        ? [{ id: freshId(), path, digest, student: remember(students, student) }]
        : []
    setup.change({
      matches: [...matches.filter(({ id }) => !replaced.includes(id)), ...added],
      withdrawn: [...withdrawn, ...replaced],
    })
    return this.mark(graded)
  }

  overrule({ student, map, given }: RequestOf<'overrule'>): Gradebook | null {
    const book = this.graded?.book
    if (!book || student >= book.students.length) return null
    const { overrulings, withdrawn } = this.setup.grading
    const replaced = overrulingsOn(book, overrulings, { student, map }).map(({ id }) => id)
    const added = given ? [{ id: freshId(), student: remember(book.students, student), map, ...given }] : []
    this.setup.change({
      overrulings: [...overrulings.filter(({ id }) => !replaced.includes(id)), ...added],
      withdrawn: [...withdrawn, ...replaced],
    })
    return this.book
  }

  countVersion(request: RequestOf<'countVersion'>): void {
    const { graded, setup } = this
    const { earlier, withdrawn } = setup.grading
    if ('version' in request) {
      const version = graded?.book.versions.find(({ id }) => id === request.version)
      if (version)
        setup.change({ earlier: [...earlier, { map: version.map, text: formatDraft(version.draft) }] })
      return
    }
    const edition = graded?.homework.editions.at(request.notEdition)
    if (!edition) return
    const removed = formatDraft(edition.draft)
    setup.change({
      earlier: earlier.filter(({ text }) => text !== removed),
      withdrawn: [...withdrawn, removed],
    })
  }

  async lesson(edition: number): Promise<ReplyOf<'classLesson'>> {
    const { graded } = this
    if (!graded || edition >= graded.homework.editions.length) return null
    const { book, reviews } = graded
    this.stop('classLesson')
    await this.review(graded, runsOn(book, edition), 'reviewForLesson')
    return this.context.jobs.run('classLesson', { book, edition, reviews })
  }

  async exportMarks(type: RequestOf<'exportMarks'>): Promise<SaveOutcome> {
    const { book, graded } = this
    const { jobs, saving, settings } = this.context
    if (!book || !graded) return CANCELLED
    const { language } = settings
    const content = await (type === 'xlsx'
      ? jobs.run('classWorkbook', { book, language })
      : jobs.run('classFileTable', { homework: graded.homework, handed: graded.handed, language }))
    return saving.export(content, type, settings.t('classroom.marksName', this.setup.grading))
  }

  async fillChoices(): Promise<ReplyOf<'fillChoices'>> {
    const sheet = this.sheetToFill(false)
    if (!sheet) return null
    const choices = await this.context.jobs.run('fillChoices', sheet)
    if (choices.ok) return { kind: 'choices', ...choices.value }
    return { kind: 'refused', fileName: basename(sheet.path), fault: choices.error }
  }

  async fillRoster({ column, replaces }: RequestOf<'fillRoster'>): Promise<ReplyOf<'fillRoster'>> {
    const { jobs, saving, settings } = this.context
    const sheet = this.sheetToFill(replaces)
    if (!sheet) return CANCELLED
    const { path } = sheet
    const filled = await jobs.run('fillRoster', { ...sheet, column })
    if (!filled.ok) return { kind: 'refused', fileName: basename(path), fault: filled.error }
    const type = SHEET_TYPES.find((each) => each === extensionOf(path)) ?? 'csv'
    return saving.export(filled.value, type, settings.t('classroom.filledName', { name: parse(path).name }))
  }

  /** The pages get a folder of their own within the one chosen. */
  async exportFeedback(): Promise<SaveOutcome> {
    const { book, graded } = this
    const { jobs, files, settings } = this.context
    if (!book || !graded) return CANCELLED
    const name = safeFileName(settings.t('classroom.feedbackName', this.setup.grading))
    const [chosen] = await files.choose('classroom.choose.feedback', {
      properties: ['openDirectory', 'createDirectory'],
      buttonLabel: settings.t('answer.save'),
    })
    if (!chosen) return CANCELLED
    const folder = basename(chosen) === name ? chosen : join(chosen, name)
    await this.review(
      graded,
      book.students.flatMap(({ marks }) => marks),
      'reviewForFeedback',
    )
    const written = await jobs.run('exportFeedback', {
      book,
      reviews: graded.reviews,
      folder,
      language: settings.language,
    })
    return written.ok
      ? { kind: 'saved', fileName: name }
      : { kind: 'failed', fileName: basename(written.error.path), cause: written.error.cause }
  }

  private sheetToFill(replaces: boolean): SheetToFill | null {
    const { book } = this
    const { roster, grading } = this.setup
    if (!book || !roster) return null
    const { path, students } = roster
    return { path, students, totals: totalsForSite(book), title: grading.title, replaces }
  }

  private clear(): void {
    this.stop('gradeClass')
    this.graded = null
  }

  private async mark({ homework, handed, reviews }: Omit<Graded, 'book'>): Promise<Gradebook | null> {
    const { roster, grading } = this.setup
    const marking = { homework, handed, roster: roster?.students ?? null, matches: grading.matches }
    this.graded = { homework, handed, ...(await this.context.jobs.run('markClass', { marking, reviews })) }
    return this.book
  }

  private review(
    { homework, reviews }: Graded,
    marks: readonly Mark[],
    job: 'reviewForLesson' | 'reviewForFeedback',
  ): Promise<void> {
    const { jobs, desktop } = this.context
    let done = 0
    return reviewOnEveryCore(runsToReview(homework, marks, reviews), reviews, async (run, thread) => {
      const review = await jobs.run(job, run, thread)
      desktop.send('progress', { job: `${job}.done`, work: ++done })
      return review
    })
  }
}

export function classHandlers(context: DesktopContext): Served['classroom'] {
  const classroom = new Classroom(context)
  const { setup } = classroom
  for (const call of ['gradeClass', 'classLesson', 'exportFeedback'] as const)
    context.stoppers.set(call, () => classroom.stop(call))
  return {
    checkHomework: (drafts) => context.jobs.run('checkHomework', drafts),
    openGrading: (id) => setup.open(id),
    forgetGrading: (id) => setup.forget(id),
    chooseForClass: (wanted) => setup.choose(wanted),
    dropForClass: ({ dropped }) => setup.take(dropped, null),
    removeFromClass: (request) => setup.remove(request),
    gradeMap: (request) => setup.gradeMap(request),
    gradeClass: () => classroom.grade(),
    matchByHand: (request) => classroom.match(request),
    overrule: (request) => classroom.overrule(request),
    countVersion: (request) => classroom.countVersion(request),
    classLesson: (edition) => classroom.lesson(edition),
    exportMarks: (type) => classroom.exportMarks(type),
    fillChoices: () => classroom.fillChoices(),
    fillRoster: (request) => classroom.fillRoster(request),
    exportFeedback: () => classroom.exportFeedback(),
  }
}
