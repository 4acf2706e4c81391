// The grading that is open: which files it has, and what the homework and the roster hold.
import { basename } from 'node:path'
import type { FileFault } from '../../core/formats/fault'
import { formatDraft } from '../../core/formats/write'
import { identityOf } from '../../host/paths'
import type { RequestOf } from '../../services/contract'
import type { ClassInput, ClassSetup, SetupChange } from '../../services/contract/classroom'
import { ask } from '../../services/documents/ask'
import type { DesktopContext } from '../context'
import {
  blankGrading,
  Gradings,
  hasSamePuzzles,
  holdsWork,
  isRevisionOf,
  withPuzzles,
  type Grading,
} from './gradings'
import type { Taken, TakenHomework, TakenRoster } from './inputs'
import { hasOtherPeople, hasOtherPuzzles, findGrading } from './find-grading'

const EXTENSIONS = {
  homework: ['tanks', 'tank', 'html'],
  submissions: ['zip', 'tanks', 'tank', 'txt'],
  roster: ['xlsx', 'csv', 'xls', 'tsv', 'txt'],
}
const GONE: FileFault = { code: 'unreadable', cause: 'ENOENT' }

const refusalsIn = (taken: readonly Taken[]): SetupChange['refused'] =>
  taken.flatMap((each) =>
    each.input === 'refused' ? [{ fileName: basename(each.path), fault: each.fault }] : [],
  )

/** What the teacher has just given. */
interface Given {
  readonly homework?: TakenHomework
  readonly roster?: TakenRoster
  readonly work?: readonly string[]
  /** The grading was picked from the list, so it stays open even if its files now hold something else. */
  readonly isPicked?: boolean
}

export class Setup {
  grading = blankGrading()
  homework: TakenHomework | null = null
  roster: TakenRoster | null = null
  /** Files of the grading that can no longer be read. Marks without them would be wrong, so there are none. */
  lost: ClassSetup['lost'] = []
  private isResumed = false
  /** Its homework's or its roster's file has been written over, and the teacher has been told. */
  private isOutdated = false
  private readonly gradings: Gradings

  constructor(
    private readonly context: DesktopContext,
    /** Told before the files change. */
    private readonly onChange: () => void,
  ) {
    this.gradings = new Gradings(context.stores)
  }

  /** The students' file shows no best route, unless it was saved here by a version that had no other file. */
  get showsBestRoutes(): boolean {
    return (
      this.homework !== null && (!this.homework.pack.homework || this.context.own.has(this.homework.digest))
    )
  }

  change(changes: Partial<Grading>): void {
    this.grading = { ...this.grading, ...changes, changedAt: Date.now() }
    if (this.grading.puzzles.length > 0) this.gradings.keep(this.grading)
  }

  open(id: RequestOf<'openGrading'>): Promise<SetupChange> {
    const { all } = this.gradings
    const current = this.isResumed ? this.grading : all.at(0)
    if (id === 'current') return this.load(current ?? blankGrading())
    return this.load(all.find((each) => each.id === id) ?? blankGrading(), { isPicked: true })
  }

  async forget(id: string): Promise<SetupChange> {
    const title = this.gradings.all.find((each) => each.id === id)?.title ?? ''
    if ((await ask(this.context, 'forgetGrading', title, ['forget'])) === 'forget') this.gradings.forget(id)
    return { setup: this.describe(), isChanged: false, refused: [] }
  }

  async choose(wanted: ClassInput | 'folder'): Promise<SetupChange> {
    if (wanted === 'folder') return this.take(await this.chooseFolder(), 'submissions')
    const { files, settings } = this.context
    const paths = await files.choose(`classroom.choose.${wanted}`, {
      properties: wanted === 'submissions' ? ['openFile', 'multiSelections'] : ['openFile'],
      filters: [
        { name: settings.t(`classroom.${wanted}`), extensions: EXTENSIONS[wanted] },
        { name: settings.t('fileType.any'), extensions: ['*'] },
      ],
    })
    return this.take(paths, wanted)
  }

  async gradeMap({ documentId, draft, title }: RequestOf<'gradeMap'>): Promise<SetupChange> {
    const submissions = await this.chooseFolder()
    if (submissions.length === 0) return { setup: this.describe(), isChanged: false, refused: [] }
    const path = this.context.origins.get(documentId)?.path ?? null
    const homework = { path, text: formatDraft(draft) }
    const before = this.gradings.all.find(
      (each) => each.homework?.text === homework.text && each.submissions.includes(submissions[0]),
    )
    return this.load(before ?? { ...blankGrading(), title, homework, submissions })
  }

  /** `input` is null for what was dropped. */
  async take(paths: string[], input: ClassInput | null): Promise<SetupChange> {
    const taken = paths.length > 0 ? await this.context.jobs.run('takeForClass', { paths, input }) : []
    const refused = refusalsIn(taken)
    if (refused.length === taken.length) return { setup: this.describe(), isChanged: false, refused }
    if (!this.isResumed) await this.open('current')

    const packs = taken.filter((each) => each.input === 'homework')
    const candidates = packs.filter((pack) => input !== null || !this.isSentBack(pack, taken))
    const homework = candidates.find(({ isStudents }) => !isStudents) ?? candidates.at(0)
    const work = taken
      .filter((each) => each.input === 'submissions' || (each.input === 'homework' && each !== homework))
      .map(({ path }) => path)
    const roster = taken.find((each) => each.input === 'roster')
    return { ...(await this.load(this.grading, { homework, roster, work })), refused }
  }

  remove({ input, index }: RequestOf<'removeFromClass'>): Promise<SetupChange> {
    const { grading } = this
    if (input !== 'submissions') return this.load({ ...grading, [input]: null })
    const removed = grading.submissions.filter((_, each) => index === null || each === index)
    return this.load({
      ...grading,
      submissions: grading.submissions.filter((path) => !removed.includes(path)),
      withdrawn: [...grading.withdrawn, ...removed],
    })
  }

  private chooseFolder(): Promise<string[]> {
    return this.context.files.choose('dialog.gradeTitle', { properties: ['openDirectory'] })
  }

  /** A file with no run in it looks like a homework, but may be what a student sent back untouched. */
  private isSentBack(file: TakenHomework, dropped: readonly Taken[]): boolean {
    if (!this.homework || file.path === this.homework.path) return false
    if (hasSamePuzzles(this.grading, file) || isRevisionOf(this.grading, file)) return file.isStudents
    const isAmongWork = dropped.some((each) => each.input === 'submissions' && each.isLoose)
    return isAmongWork && (file.isStudents || file.pack.maps.length === 1)
  }

  /** Reads those of a grading's files that the teacher has not just given. */
  private async read(grading: Grading, given: Given): Promise<Pick<Setup, 'homework' | 'roster' | 'lost'>> {
    const read = await this.context.jobs.run('reopenClass', {
      homework: given.homework ? null : grading.homework,
      roster: given.roster ? null : grading.roster,
    })
    return {
      homework: given.homework ?? read.find((each) => each.input === 'homework') ?? null,
      roster: given.roster ?? read.find((each) => each.input === 'roster') ?? null,
      lost: refusalsIn(read),
    }
  }

  /** Opens `open`, or the grading that its files and those given belong to. */
  private async load(open: Grading, given: Given = {}): Promise<SetupChange> {
    this.onChange()
    const { homework, roster } = await this.read(open, given)
    const stays = given.isPicked || (this.isOutdated && open.id === this.grading.id)
    const files = {
      homework: given.homework ?? (stays && hasOtherPuzzles(open, homework) ? null : homework),
      roster: given.roster ?? (stays && hasOtherPeople(open, roster) ? null : roster),
      source: given.homework ? { path: given.homework.path } : open.homework,
      isRosterGiven: given.roster !== undefined,
      work: given.work ?? [],
    }
    const { grading, left, begun } = await findGrading(this.context, open, this.gradings.all, files)
    await this.show(grading, {
      homework: files.homework ?? undefined,
      roster: files.roster?.path === grading.roster ? files.roster : undefined,
    })
    if (left && holdsWork(left)) this.gradings.keep(left)
    else if (left) this.gradings.forget(left.id)
    this.change({})
    return { setup: this.describe(), isChanged: true, refused: [], begun }
  }

  /** `known` are those of its files that have been read already. */
  private async show(grading: Grading, known: Given): Promise<void> {
    const { homework, roster, lost } = await this.read(grading, known)
    const isOtherHomework = hasOtherPuzzles(grading, homework)
    const isOtherClass = hasOtherPeople(grading, roster)
    const refusal = (path: string, fault: FileFault): ClassSetup['lost'][number] => ({
      fileName: basename(path),
      fault,
    })
    this.isResumed = true
    this.isOutdated = isOtherHomework || isOtherClass
    this.homework = isOtherHomework ? null : homework
    this.roster = isOtherClass ? null : roster
    this.lost = [
      ...lost,
      ...(homework && isOtherHomework ? [refusal(homework.path, { code: 'other-puzzles' })] : []),
      ...(roster && isOtherClass ? [refusal(roster.path, { code: 'other-people' })] : []),
      ...grading.submissions
        .filter((path) => !path.includes('\ufffd') && identityOf(path) === null)
        .map((path) => refusal(path, GONE)),
    ]
    const people = this.roster?.students.map(({ id, name }) => ({ id, name })) ?? grading.people
    this.grading = { ...grading, people }
    if (!this.homework) return
    const { puzzles, title } = this.homework
    const isKept = this.gradings.all.some(({ id }) => id === grading.id)
    const matches = [...(isKept ? [] : this.gradings.earlierMatchesOn(puzzles)), ...grading.matches]
    this.grading = { ...withPuzzles(this.grading, puzzles), title: title || grading.title, matches }
  }

  private describe(): ClassSetup {
    const { grading, homework, roster, lost } = this
    return {
      title: grading.title,
      homework: homework && {
        fileName: basename(homework.path) || grading.title,
        maps: homework.pack.maps.length,
        showsBestRoutes: this.showsBestRoutes,
      },
      submissions: grading.submissions.map((path) => basename(path)),
      roster:
        grading.roster === null
          ? null
          : {
              fileName: basename(grading.roster),
              students: roster?.students.length ?? 0,
              notes: roster?.notes ?? [],
            },
      lost,
      others: this.gradings.all
        .filter(({ id }) => id !== grading.id)
        .map((other) => ({
          id: other.id,
          title: other.title,
          changedAt: other.changedAt,
          maps: other.puzzles.length,
          fileNames: [other.submissions.at(0), other.roster].flatMap((path) =>
            path ? [basename(path)] : [],
          ),
          overruled: other.overrulings.length,
        })),
    }
  }
}
