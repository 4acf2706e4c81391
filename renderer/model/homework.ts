import { v4 as freshId } from 'uuid'
import { createStore, type StoreApi } from 'zustand'
import { copyFor, handInName, handInOf, handoutOf } from '../../core/class/handout'
import { idKey, isSameStudent, tidyStudent, type Student } from '../../core/class/names'
import type { DocumentFile } from '../../core/documents/kinds'
import { formatPack } from '../../core/formats/pack/write'
import { NO_ATTEMPT, type MapFile } from '../../core/map/attempt'
import type { Pack } from '../../core/map/pack'
import { describeFault } from '../../core/text/describe'
import type { OpenOutcome } from '../../services/contract/documents'
import type { Player, Progress } from '../../services/contract/progress'
import type { Doubt, KnownStudent } from '../../services/contract/students'
import type { Bridge } from '../platform/bridge'
import { webPage } from '../platform/features'
import { dismiss, notify } from '../platform/notices'
import { t } from '../platform/words'
import { Edits } from './edits'
import { describeChanges, handInFrom, runsIn, sharesPuzzles, signerOf } from './homework-runs'
import { Keeper, type Provenance } from './keeper'
import { createMapModel, type MapModel } from './map/map'
import { PackModel } from './pack'
import { progressIn, titleIn, type Series } from './series'

/** Whether the student who is working and the one just named are one person. Until it is answered, nothing changes. */
export interface SamePersonQuestion {
  readonly doubt: Doubt | 'handIn'
  readonly present: Student
  readonly other: Student
  answer(isSamePerson: boolean): Promise<void>
}

export interface HomeworkState {
  /** Null until they have said who they are. */
  readonly student: KnownStudent | null
  /** Those who have worked on this computer. */
  readonly known: readonly KnownStudent[]
  /** The student's own copy. */
  readonly copy: Pack
  /** Null for a map that cannot be played. */
  readonly maps: readonly (Progress | null)[]
  /** The summary of this student's last hand-in. */
  readonly handedIn: string | null
  readonly question: SamePersonQuestion | null
  /** A file with an id and no name, whose runs wait for that id to be given. */
  readonly unnamed: Pack | null
}

const NOBODY = { student: null, maps: [], handedIn: null, question: null } as const

const bestRuns = (maps: HomeworkState['maps']): string[] => maps.map((map) => map?.best?.actions ?? '')

const summaryOf = ({ student, maps }: HomeworkState): string =>
  [student?.id, student?.name, ...bestRuns(maps)].join()

function handInNow({ copy, maps, student }: HomeworkState): Pack {
  return { ...handInOf(copy, bestRuns(maps)), earlierIds: student?.earlierIds.join(' ') ?? '' }
}

/** Says what to do with the last hand-in and which maps it lacks, or that it is out of date. Null before the first. */
export function describeHandIn(state: HomeworkState): string | null {
  const { maps, handedIn } = state
  if (handedIn === null) return null
  if (handedIn !== summaryOf(state)) return t('homework.outdated')
  const send = t(webPage() ? 'homework.sent' : 'homework.handedIn')
  const lacking = maps.flatMap((map, index) => (map?.best ? [] : [index + 1]))
  const lacks = t('homework.lacks', { count: lacking.length, maps: lacking.join(', ') })
  return lacking.length > 0 ? `${send} ${lacks}` : send
}

/** A homework as its student sees it. Nothing here ever changes its file. */
export class HomeworkModel implements Series<MapModel> {
  readonly kind = 'homework'
  readonly parent = this
  readonly store: StoreApi<HomeworkState>
  readonly edits: Edits<Pack>
  readonly keeper: Keeper
  /** The teacher's pack, while they try it as a student would. Nothing of a trial is kept. */
  readonly trialOf: PackModel | null
  private readonly trial: string | null
  /** The maps as the teacher drew them, with no runs. */
  private readonly handout: Pack
  /** False for a trial and for somebody's hand-in, which the next hand-in to be opened replaces. */
  private readonly isHandout: boolean
  /** Of the student who was signed in last, so that a late reply about another is dropped. */
  private key: string | null = null

  constructor(
    private readonly bridge: Bridge,
    pack: Pack,
    source: Provenance | PackModel,
  ) {
    const { maps, ...heading } = handoutOf(pack)
    const handout: Pack = { ...heading, maps: maps.map(({ draft }) => ({ draft, attempt: NO_ATTEMPT })) }
    this.handout = handout
    this.trialOf = source instanceof PackModel ? source : null
    this.trial = this.trialOf && freshId()
    this.isHandout = !this.trialOf && !signerOf(pack).name
    this.edits = new Edits(handout, () => null)
    this.keeper =
      source instanceof PackModel ? source.keeper : new Keeper(bridge, this, { ...source, isSaved: true })
    this.store = createStore<HomeworkState>(() => ({
      ...NOBODY,
      known: [],
      copy: handout,
      unnamed: null,
    }))
  }

  get state(): HomeworkState {
    return this.store.getState()
  }

  get maps(): readonly MapFile[] {
    return this.state.copy.maps
  }

  get player(): Player {
    return this.playerOf(this.state.student)
  }

  title(): string {
    return this.handout.name.trim() || this.keeper.fileName || t('homework.untitled')
  }

  titleAt(index: number): string {
    return titleIn(this, index)
  }

  file(): DocumentFile<'pack'> {
    return { kind: 'pack', content: this.handout }
  }

  settle(): void {}

  /** Goes back to asking who is working. */
  async leave(): Promise<void> {
    const known = await this.bridge.call('students', { trial: this.trial })
    this.key = null
    dismiss('homework')
    dismiss('download')
    this.store.setState({ ...NOBODY, known, copy: this.handout })
  }

  async enter(typed: Student): Promise<void> {
    const student = tidyStudent(typed)
    const { unnamed } = this.state
    await this.enterWith(student, unnamed && idKey(unnamed.studentId) === idKey(student.id) ? unnamed : null)
  }

  async unlist({ key }: KnownStudent): Promise<void> {
    await this.bridge.call('unlistStudent', { key, trial: this.trial })
    await this.leave()
  }

  async correct(typed: Student): Promise<void> {
    const [present, other] = [this.state.student, tidyStudent(typed)]
    if (!present) return
    const correcting = async (isSamePerson: boolean): Promise<void> => {
      const request = { key: present.key, student: other, isSamePerson, trial: this.trial }
      const doubt = await this.bridge.call('correctStudent', request)
      if (!doubt) return this.refresh()
      const answer = (isSame: boolean): Promise<void> => (isSame ? correcting(true) : this.enter(other))
      this.store.setState({ question: { doubt, present, other, answer } })
    }
    await correcting(false)
  }

  /** Whether a file that is being opened belongs in this homework, and not in its place. */
  takes(outcome: OpenOutcome): boolean {
    const handIn = handInFrom(outcome)
    return this.isHandout && handIn !== null && sharesPuzzles(this.handout, handIn)
  }

  /** Takes the runs of a hand-in, or says why not. `showList` brings this homework's own screen up. */
  async carryOn(outcome: OpenOutcome, showList: () => Promise<boolean>): Promise<boolean> {
    const handIn = handInFrom(outcome)
    if (handIn && sharesPuzzles(this.handout, handIn)) {
      if (!(await showList())) return false
      await this.bring(handIn)
      return true
    }
    const text =
      outcome.kind === 'refused'
        ? describeFault(t, outcome.fileName ?? t('map.pasted'), outcome.fault)
        : t(handIn ? 'homework.noneShared' : 'homework.notHandIn')
    notify({ topic: 'file', isError: true, text })
    return false
  }

  /** Signs in whoever signed a hand-in or a personal copy, with its runs. */
  async bring(handIn: Pack): Promise<void> {
    const [present, other] = [this.state.student, signerOf(handIn)]
    const asSigned = async (): Promise<void> => {
      if (other.name) return this.enterWith(other, handIn)
      await this.leave()
      this.store.setState({ unnamed: handIn })
    }
    if (!present) return asSigned()
    if (isSameStudent(present, { ...other, name: other.name || present.name }))
      return this.enterWith(present, handIn)
    const answer = (isSame: boolean): Promise<void> => (isSame ? this.enterWith(present, handIn) : asSigned())
    this.store.setState({ question: { doubt: 'handIn', present, other, answer } })
  }

  /** Another tab may have driven or corrected meanwhile. */
  async refresh(): Promise<void> {
    const { bridge, key, trial } = this
    const student = key && (await bridge.call('student', { key, trial }))
    if (!student) return
    const copy = copyFor(this.handout, student)
    const maps = await progressIn(bridge, { maps: copy.maps, player: this.playerOf(student) })
    if (key === this.key) this.store.setState({ student, copy, maps })
  }

  /** Whether a finish of this map leaves nothing to do but hand in. */
  isDoneApartFrom(index: number): boolean {
    return this.state.maps.every((map, at) => at === index || !map || map.best !== null)
  }

  async mapAt(index: number): Promise<MapModel> {
    // Next map comes straight from another map, whose finish is not known here yet.
    await this.refresh()
    return createMapModel(this.bridge, {
      file: this.maps[index],
      opensIn: 'manual',
      keptBy: this.keeper,
      inSeries: { series: this, index },
    })
  }

  async handIn(): Promise<void> {
    await this.refresh()
    const { state } = this
    if (!state.student) return
    const content = handInNow(state)
    if (await this.keeper.saveCopy({ kind: 'pack', content }, handInName(content)))
      this.store.setState({ handedIn: summaryOf(state) })
  }

  /** For a browser that blocks the download. */
  async copyHandIn(): Promise<void> {
    await this.refresh()
    const { state } = this
    if (!state.student) return
    await this.bridge.call('copyText', formatPack(handInNow(state)))
    this.store.setState({ handedIn: summaryOf(state) })
    notify({ topic: 'clipboard', text: t('share.copied') })
  }

  private playerOf(student: KnownStudent | null): Player {
    return student && { key: student.key, id: student.id, vary: this.handout.vary, trial: this.trial }
  }

  private async enterWith({ id, name }: Student, handIn: Pack | null): Promise<void> {
    const entered = await this.bridge.call('enterStudent', {
      student: { id, name },
      earlierIds: handIn ? [...handIn.earlierIds.split(' ').filter(Boolean), signerOf(handIn).id] : [],
      brought: handIn ? runsIn(handIn) : [],
      trial: this.trial,
    })
    this.key = entered.key
    await this.refresh()
    this.store.setState({ handedIn: null, question: null, unnamed: null })
    dismiss('homework')
    const text = handIn && describeChanges(this.handout, handIn)
    if (text) notify({ topic: 'homework', isError: true, text })
  }
}

/** A hand-in says whose it is when it is chosen. Whoever comes back to it may be the next person, and is asked. */
export async function createHomeworkModel(
  bridge: Bridge,
  pack: Pack,
  source: Provenance | PackModel,
  isReturn = false,
): Promise<HomeworkModel> {
  const homework = new HomeworkModel(bridge, pack, source)
  const { id, name } = signerOf(pack)
  await (id && !(isReturn && name) ? homework.bring(pack) : homework.leave())
  return homework
}
