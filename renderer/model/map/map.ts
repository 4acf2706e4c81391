// Everything about one open map has one owner. Opening a file makes a new one and disposes of the old.
import { createStore, type StoreApi } from 'zustand'
import type { DocumentFile } from '../../../core/documents/kinds'
import { NO_ATTEMPT, type Attempt, type MapFile } from '../../../core/map/attempt'
import type { CampaignId } from '../../../core/map/campaign'
import { changeBetween } from '../../../core/map/changes'
import { checkLevel, samePuzzle, type Draft, type Level, type Missing } from '../../../core/map/draft'
import type { Recipe } from '../../../core/map/recipe'
import { addressOf, HOME, type Place } from '../../../core/place'
import type { Result } from '../../../core/result'
import type { Player, Progress } from '../../../services/contract/progress'
import type { Bridge } from '../../platform/bridge'
import { dismiss, leaveNotices, notify } from '../../platform/notices'
import { t } from '../../platform/words'
import type { ComposedAs } from '../composed'
import { Edits, shownIn, type Edited } from '../edits'
import { Keeper, type Provenance } from '../keeper'
import type { InSeries } from '../series'
import { ALLOWS, type Allows } from './allows'
import { Driving, puzzleRunOf, type PuzzleRun } from './driving'
import { MapEditor } from './editor'
import { mayShow, type ManualView, type Mode } from './mode'
import type { ShownRun } from './run-channel'
import { Solving } from './solving'

export interface MapState {
  readonly mode: Mode
  /** The committed draft, as far as it can be played. It changes only when the puzzle does. */
  readonly level: Result<Level, Missing>
  readonly showsHeat: boolean
  /** Every map but the user's own keeps its best route hidden until it is asked for. */
  readonly hidesRoutes: boolean
  /** The player has asked for the answer, or has found it. */
  readonly knowsAnswer: boolean
  /** The mistake that the review opens on, from 0. */
  readonly firstShown: number
}

export interface MapStart {
  readonly file: MapFile
  /** A map in a pack is saved with that pack, by its keeper. */
  readonly keptBy: Provenance | Keeper
  readonly inSeries?: InSeries<MapModel>
  readonly opensIn: 'edit' | 'manual'
  /** The user drew it, so its answer is no secret from them. */
  readonly isOwn?: boolean
  readonly campaignId?: CampaignId
  readonly recipe?: Recipe
  readonly composedAs?: ComposedAs
}

export class MapModel {
  readonly kind = 'map'
  readonly store: StoreApi<MapState>
  readonly player: Player
  readonly allows: Allows
  readonly edits: Edits<Draft>
  readonly keeper: Keeper
  readonly editor: MapEditor
  readonly solving: Solving
  readonly driving: Driving
  /** By the revision of the puzzle. */
  private readonly runs = new Map<number, PuzzleRun>()
  private readonly recalled: Progress | null
  private stage: 'empty' | 'under way' | 'finished' = 'empty'
  private isLastDriven = false
  private openedAt: Place = HOME

  constructor(
    readonly bridge: Bridge,
    private readonly opening: MapStart,
    recalled: Progress | null,
  ) {
    const { file, keptBy, opensIn, inSeries } = opening
    const level = checkLevel(file.draft)
    this.player = inSeries?.series.player ?? null
    this.allows = ALLOWS[this.player ? 'homework' : 'freePlay']
    this.store = createStore<MapState>(() => ({
      mode: opensIn === 'manual' && level.ok ? { kind: 'manual', view: 'drive' } : { kind: 'edit' },
      level,
      showsHeat: false,
      hidesRoutes: !this.opensAsOwn,
      knowsAnswer: recalled?.best?.medal === 'gold',
      firstShown: 0,
    }))
    this.edits = new Edits(file.draft, changeBetween)
    this.keeper = keptBy instanceof Keeper ? keptBy : new Keeper(bridge, this, keptBy)
    this.editor = new MapEditor(bridge, this.edits)
    this.solving = new Solving(bridge)
    const keeping = { player: this.player, countsPasted: this.allows.pastedBest }
    this.driving = new Driving(bridge, this.solving, keeping, (isUnderWay) => this.noteDriven(isUnderWay))
    // A map of a series that was won starts afresh, since its best is kept anyway.
    const won = inSeries && recalled?.run?.reached ? recalled.run : null
    this.recalled = recalled && won ? { ...recalled, run: null } : recalled
    const kept = { scope: file.attempt.actions, sawHelp: recalled?.sawHelp, lastAttempt: won?.actions }
    this.runs.set(0, puzzleRunOf(this.recalled?.run ?? file.attempt, kept))
  }

  get state(): MapState {
    return this.store.getState()
  }

  get campaignId(): CampaignId | null {
    return this.unedited?.campaignId ?? null
  }

  /** What a random map was made from. */
  get recipe(): Recipe | null {
    return this.unedited?.recipe ?? null
  }

  get composedAs(): ComposedAs | null {
    return this.unedited?.composedAs ?? null
  }

  /** Null once the puzzle is edited: it is then no level, random map or day's puzzle, but the user's own. */
  private get unedited(): MapStart | null {
    return this.edits.history.revision.puzzle === 0 ? this.opening : null
  }

  /** Among the maps that it is played with. An edited level has left the campaign. */
  get inSeries(): InSeries<MapModel> | null {
    const { inSeries, campaignId } = this.opening
    return inSeries && (!campaignId || this.campaignId) ? inSeries : null
  }

  /** An exercise is there to be solved, whoever drew it. */
  private get opensAsOwn(): boolean {
    return Boolean(this.opening.isOwn) && !this.opening.file.draft.exercise
  }

  /** Whether the user drew the puzzle as it now is. */
  get isOwn(): boolean {
    return this.opensAsOwn || !samePuzzle(this.edits.content, this.opening.file.draft)
  }

  /** Whether the user must be asked before anything gives the best route away. */
  get guardsAnswer(): boolean {
    return this.state.hidesRoutes && !this.state.knowsAnswer && !this.isOwn
  }

  allowAnswer(): void {
    this.store.setState({ knowsAnswer: true })
  }

  /** Nothing is asked of the main process before this, so a map that is never shown disturbs nothing. */
  start(place: Place): void {
    this.openedAt = place
    this.edits.store.subscribe((now, before) => this.followEdits(now, before))
    this.driving.channel.store.subscribe((run, before) => run && this.followRun(run, before))
    this.driving.finish.subscribe((finish) => finish?.run.medal === 'gold' && this.allowAnswer())
    this.solving.solveFor(this.edits.content)
    this.turnToPuzzle()
    const { attempt } = this.opening.file
    const { run, best } = this.recalled ?? {}
    if (best?.isUnrated) this.driving.rateWhenSolved(null)
    if (run && attempt.actions && run.actions !== attempt.actions) {
      const action = { text: t('notice.showFileRun'), run: () => this.loadRun(attempt) }
      notify({ topic: 'run', text: t('notice.runRecalled'), action })
    }
  }

  dispose(): void {
    this.solving.stop()
    this.driving.turnTo(null, puzzleRunOf())
    dismiss('run')
  }

  title(): string {
    const { content, revision } = this.edits.history
    const { campaignId, inSeries } = this.opening
    if (campaignId && revision.id === 0) return t(`level.${campaignId}`)
    const numbered = inSeries?.series.parent && t('pack.map', { number: inSeries.index + 1 })
    return content.name.trim() || numbered || this.keeper.fileName || t('map.untitled')
  }

  /** The run that the file came with stays in it, until the puzzle is another. */
  file(): DocumentFile<'map'> {
    const { shown, content } = this.edits
    const attempt = shown === content ? this.unedited?.file.attempt : undefined
    return { kind: 'map', content: { draft: shown, attempt: attempt ?? NO_ATTEMPT } }
  }

  /** A stroke in progress is kept when the map is saved, or the mode changes under it. */
  settle(): void {
    this.editor.gestures.finish()
  }

  setMode(mode: Mode): void {
    if (!mayShow(mode, this.allows)) return
    this.settle()
    if (mode.kind !== this.state.mode.kind) leaveNotices()
    if (mode.kind !== 'edit') this.driving.begin()
    this.store.setState({ mode })
  }

  showManual(view: ManualView, firstShown = 0): void {
    this.store.setState({ firstShown })
    this.setMode({ kind: 'manual', view })
  }

  /** A finished run opens in its review, unless that would give away a hidden route. */
  enterManual(): void {
    this.settle()
    const isFinished = this.driving.channel.run?.record.reached
    this.showManual(isFinished && !this.state.hidesRoutes ? 'review' : 'drive')
  }

  /** A hint, a best route or the heat map is on show. */
  noteHelp(): void {
    const { level } = this.state
    if (level.ok && !this.isOwn) this.driving.noteHelp(level.value)
  }

  restart(): Promise<void> {
    this.showManual('drive')
    return this.driving.restart()
  }

  retryFrom(position: number): Promise<void> {
    this.showManual('drive')
    return this.driving.retryFrom(position)
  }

  async loadRun(attempt: Attempt): Promise<void> {
    if (await this.driving.load(attempt)) this.showManual(this.state.hidesRoutes ? 'drive' : 'review')
  }

  private followEdits(now: Edited<Draft>, before: Edited<Draft>): void {
    if (shownIn(now) !== shownIn(before) || now.preview !== before.preview)
      this.solving.solveFor(shownIn(now), now.preview !== null)
    if (now.history.revision.puzzle === before.history.revision.puzzle) return
    const { actions } = this.driving.attempt
    // Drawing on after a finish is the usual thing and needs no notice, unless the run came in the file.
    const isDoneWith =
      this.driving.channel.run?.record.reached && actions !== this.opening.file.attempt.actions
    this.store.setState({ level: checkLevel(now.history.content) })
    this.turnToPuzzle()
    if (this.driving.attempt.actions) dismiss('run')
    else if (actions && !isDoneWith) notify({ topic: 'run', text: t('notice.runDetached') })
  }

  private turnToPuzzle(): void {
    const { level, mode } = this.state
    const { puzzle } = this.edits.history.revision
    const run =
      this.runs.get(puzzle) ?? puzzleRunOf(NO_ATTEMPT, { sawHelp: !this.isOwn && this.runs.get(0)?.sawHelp })
    this.runs.set(puzzle, run)
    this.isLastDriven = false
    this.driving.turnTo(level.ok ? level.value : null, run)
    if (mode.kind !== 'edit' || run.attempt.actions) this.driving.begin()
  }

  /** Finishing a run, or undoing its finish, changes the view. */
  private followRun({ record }: ShownRun, before: ShownRun | null): void {
    // While later keys are still on their way, this report is already out of date.
    if (!this.driving.channel.isSettled()) return
    const stage = record.reached ? 'finished' : record.actions ? 'under way' : 'empty'
    const hasBegun = this.stage === 'empty' && stage === 'under way'
    if (this.state.mode.kind === 'manual' && (stage !== this.stage || !before) && !hasBegun)
      this.enterManual()
    this.stage = stage
  }

  private noteDriven(isUnderWay: boolean): void {
    const { campaignId, inSeries, edits, keeper } = this
    // Continue would let the next person in as this student, and a pack with no file cannot be opened again.
    const isPassing = this.player || (inSeries?.series.parent && !keeper.fileName)
    if ((isUnderWay && this.isLastDriven) || isPassing) return
    this.isLastDriven = isUnderWay
    const address = edits.history.revision.id === 0 ? addressOf(this.openedAt) : ''
    const driven = {
      documentId: keeper.documentId,
      title: this.title(),
      campaignId,
      address,
      draft: edits.content,
    }
    void this.bridge.call('noteDriven', isUnderWay ? driven : null)
  }
}

/** With the run that the app remembers on it. */
export async function createMapModel(bridge: Bridge, opening: MapStart): Promise<MapModel> {
  const { file, inSeries } = opening
  const level = checkLevel(file.draft)
  if (!level.ok) return new MapModel(bridge, opening, null)
  const asked = {
    player: inSeries?.series.player ?? null,
    levels: [level.value],
    scope: file.attempt.actions,
  }
  const [progress] = await bridge.call('progressOn', asked)
  return new MapModel(bridge, opening, progress)
}
