// The desk holds the one open document, and says which screen is up. Every way of opening anything ends here.
import { createStore, type StoreApi } from 'zustand'
import { NO_ATTEMPT } from '../../core/map/attempt'
import { starterDraft, type Draft } from '../../core/map/draft'
import type { Size } from '../../core/map/geometry'
import type { Recipe } from '../../core/map/recipe'
import type { LabName } from '../../core/terms/labs'
import { describeFault, describeNote } from '../../core/text/describe'
import type { BuiltInLevel, Launch, Library, Opened, OpenOutcome } from '../../electron/ipc/contract'
import type { Bridge } from '../platform/bridge'
import { showDialog } from '../platform/dialogs'
import { dismiss, leaveNotices, notify } from '../platform/notices'
import { t } from '../platform/words'
import { AntsModel } from './ants'
import { freshProvenance } from './keeper'
import { createMapModel, MapModel, type MapStart } from './map/map'
import { Offers } from './offers'
import { SnakeModel } from './snake'
import { XiangqiModel } from './xiangqi'

export type LabDocument = AntsModel | XiangqiModel | SnakeModel
export type OpenDocument = MapModel | LabDocument

/** An outcome that needs an answer from the user before there is a document. */
export type Question = Extract<OpenOutcome, { kind: 'cases' }>

export interface DeskState {
  /** It stays open behind the home screen, until another takes its place. */
  readonly open: OpenDocument | null
  readonly screen: 'home' | 'document'
  readonly library: Library
  /** How many documents have been opened, so that a screen can start afresh for each. */
  readonly visits: number
}

const LABS = { ants: AntsModel, xiangqi: XiangqiModel, snake: SnakeModel }

export class Desk {
  readonly store: StoreApi<DeskState>
  readonly offers: Offers

  constructor(
    readonly bridge: Bridge,
    { library, offers }: Pick<Launch, 'library' | 'offers'>,
    private readonly ask: (question: Question) => void,
  ) {
    this.store = createStore<DeskState>(() => ({ open: null, screen: 'home', library, visits: 0 }))
    this.offers = new Offers(bridge, offers, (outcome) => this.openFrom(outcome))
  }

  get open(): OpenDocument | null {
    return this.store.getState().open
  }

  /** The document on screen. */
  get shown(): OpenDocument | null {
    return this.store.getState().screen === 'document' ? this.open : null
  }

  showScreen(screen: DeskState['screen']): void {
    void this.open?.settle()
    leaveNotices()
    this.store.setState({ screen })
  }

  async goHome(): Promise<void> {
    this.showScreen('home')
    this.store.setState({ library: await this.bridge.call('library', null) })
  }

  /** The open document is replaced only once the new one has been read, and its unsaved work asked about. */
  async show(next: OpenDocument): Promise<boolean> {
    const old = this.open
    if (old && !(await old.keeper.release())) return false
    if (this.open !== old) return this.show(next)
    this.close()
    leaveNotices()
    dismiss('file')
    showDialog(null)
    next.keeper.start()
    if (next.kind === 'map') next.start()
    this.store.setState(({ visits }) => ({ open: next, screen: 'document', visits: visits + 1 }))
    return true
  }

  /** Resolves to whether a document was put on screen. */
  async openFrom(outcome: OpenOutcome | null, opensIn?: MapStart['opensIn']): Promise<boolean> {
    if (!outcome || outcome.kind === 'cancelled') return false
    const name = outcome.fileName ?? t('map.pasted')
    if (outcome.kind === 'refused')
      notify({ topic: 'file', isError: true, text: describeFault(t, name, outcome.fault) })
    else if (outcome.kind !== 'opened') this.ask(outcome)
    if (outcome.kind !== 'opened' || !(await this.show(await this.modelOf(outcome, opensIn)))) return false
    const notes = outcome.notes.slice(0, 3).map((note) => describeNote(t, name, note))
    if (notes.length > 0) notify({ topic: 'file', text: notes.join('\n') })
    await this.openFrom(await this.bridge.call('adopt', outcome.documentId), opensIn)
    return true
  }

  async openDialog(): Promise<boolean> {
    return this.openFrom(await this.bridge.call('openDialog', this.shown?.kind ?? null))
  }

  async openDropped(dropped: File | string): Promise<boolean> {
    const { call } = this.bridge
    const shown = this.shown?.kind ?? null
    const opening =
      typeof dropped === 'string'
        ? call('openText', { text: dropped, shown })
        : call('openDropped', { file: dropped, shown })
    return this.openFrom(await opening)
  }

  async paste(): Promise<boolean> {
    return this.openDropped(await this.bridge.call('readClipboard', null))
  }

  newMap(size: Size): Promise<boolean> {
    return this.showDraft(starterDraft(size), { opensIn: 'edit' })
  }

  openLevel({ id, draft }: BuiltInLevel): Promise<boolean> {
    const name = t('map.copyOf', { name: t(`level.${id}`) })
    return this.showDraft({ ...draft, name }, { opensIn: 'manual', levelId: id })
  }

  /** In the editor it takes the place of what is drawn. Elsewhere it is a new map to play. */
  async randomMap(recipe: Recipe): Promise<void> {
    const name = t('random.name', { seed: recipe.seed, difficulty: t(`difficulty.${recipe.difficulty}`) })
    const draft = { ...(await this.bridge.call('generate', recipe)), name }
    const { shown } = this
    if (shown?.kind === 'map' && shown.state.mode.kind === 'edit') shown.editor.takeGenerated(draft)
    else if ((await this.showDraft(draft, { opensIn: 'manual' })) && this.open?.kind === 'map')
      this.open.editor.givenName = name
  }

  async openLab(lab: LabName): Promise<void> {
    if (this.open?.kind === lab) this.showScreen('document')
    else await this.show(new LABS[lab](this.bridge))
  }

  /** Back to the run that was under way when the app last ended. */
  async resume(): Promise<boolean> {
    const { lastDriven, levels } = this.store.getState().library
    const level = levels.find(({ id }) => id === lastDriven?.levelId)
    if (level) return this.openLevel(level)
    const outcome = await this.bridge.call('openLastDriven', null)
    if (outcome.kind === 'refused') {
      await this.bridge.call('noteDriven', null)
      await this.goHome()
    }
    return this.openFrom(outcome, 'manual')
  }

  async answerCloseRequest(): Promise<void> {
    const isReleased = (await this.open?.keeper.release()) ?? true
    if (isReleased) this.open?.keeper.dispose()
    await this.bridge.call('answerClose', isReleased)
  }

  close(): void {
    const { open } = this
    open?.keeper.dispose()
    if (open?.kind === 'map') open.dispose()
  }

  private async showDraft(draft: Draft, how: Pick<MapStart, 'opensIn' | 'levelId'>): Promise<boolean> {
    const file = { draft, attempt: NO_ATTEMPT }
    return this.show(await createMapModel(this.bridge, { ...how, file, provenance: freshProvenance() }))
  }

  private async modelOf(opened: Opened, opensIn?: MapStart['opensIn']): Promise<OpenDocument> {
    const { bridge } = this
    const { file } = opened
    switch (file.kind) {
      case 'ants':
        return new AntsModel(bridge, file.content, opened)
      case 'xiangqi':
        return new XiangqiModel(bridge, file.content, opened)
      case 'snake':
        return new SnakeModel(bridge, file.content, opened)
      case 'map': {
        // The editor shows the best route, which would spoil somebody else's puzzle.
        const isForEditing = opened.isOwn && !file.content.draft.exercise && !file.content.attempt.actions
        return createMapModel(bridge, {
          file: file.content,
          provenance: opened,
          opensIn: opensIn ?? (isForEditing ? 'edit' : 'manual'),
        })
      }
    }
  }
}
