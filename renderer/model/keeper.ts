// Saves a document, recovers it and asks before it is lost, whatever its kind. A browser keeps it in My maps instead.
import { v4 as freshId } from 'uuid'
import { createStore, type StoreApi } from 'zustand'
import type { Revision } from '../../core/history'
import type { DocumentFile } from '../../core/documents/kinds'
import { createQueue } from '../../core/queue'
import { splitFileName } from '../../core/text/file-name'
import type { Opened } from '../../services/contract/documents'
import type { Bridge } from '../platform/bridge'
import { webPage } from '../platform/features'
import { reportSave } from './report-save'
import { Shelver } from './shelver'

/** With the write itself, this keeps a recovery file well under two seconds behind. */
const RECOVERY_DELAY_MS = 600

export type Provenance = Pick<Opened, 'documentId' | 'fileName' | 'isSaved'> &
  Partial<Pick<Opened, 'isOwn' | 'isReceived'>>

/** For a document that starts from nothing, and so has nothing to lose yet. */
export function freshProvenance(): Provenance {
  return { documentId: freshId(), fileName: null, isSaved: true }
}

export interface KeptDocument {
  readonly edits: {
    readonly store: Pick<StoreApi<object>, 'subscribe'>
    readonly history: { readonly revision: Revision }
    readonly content: unknown
    readonly shown: unknown
    endStep(): void
  }
  /** Whether the user drew it as it now is. Without this, it is whoever's it was when it was opened. */
  readonly isOwn?: boolean
  readonly isForClass?: boolean
  title(): string
  /** As it is on screen, with any stroke in progress. */
  file(): DocumentFile
  /** Ends and keeps whatever edit is under way. */
  settle(): void | Promise<unknown>
}

/** In a browser, where nobody sees the files, a name has no ending. */
const shownName = (fileName: string | null): string | null =>
  fileName && webPage() ? fileName.replace(/\.tanks?$/i, '') : fileName

export class Keeper {
  readonly documentId: string
  readonly store: StoreApi<{ fileName: string | null; isUnsaved: boolean }>
  /** Null for recovered work, which matches nothing on disk. */
  private savedRevision: number | null
  /** One save at a time, or a second would take the first one's file for somebody else's change. */
  private readonly inTurn = createQueue()
  private shelver?: Shelver
  private timer?: ReturnType<typeof setTimeout>
  private hasRecovery = false
  private isAsking = false
  private unsubscribe?: () => void

  constructor(
    private readonly bridge: Bridge,
    private readonly kept: KeptDocument,
    private readonly provenance: Provenance,
  ) {
    const { documentId, fileName, isSaved } = provenance
    this.documentId = documentId
    this.savedRevision = isSaved ? 0 : null
    this.store = createStore<{ fileName: string | null; isUnsaved: boolean }>(() => ({
      fileName: shownName(fileName),
      isUnsaved: !isSaved,
    }))
  }

  get fileName(): string | null {
    return this.store.getState().fileName
  }

  get isUnsaved(): boolean {
    return this.store.getState().isUnsaved
  }

  private get isOwn(): boolean {
    const { provenance, kept } = this
    const isMidStroke = kept.edits.shown !== kept.edits.content
    return provenance.isOwn === true || isMidStroke || (kept.isOwn ?? provenance.isOwn ?? true)
  }

  start(): void {
    const { kept } = this
    this.shelver = new Shelver(this.bridge, {
      documentId: this.documentId,
      title: () => kept.title(),
      file: () => kept.file(),
      isOwn: () => this.isOwn,
      state: () => kept.edits.shown,
      onKept: (file) => {
        if (file) this.store.setState({ fileName: shownName(file.fileName) })
        else this.savedRevision = null
        // After a failure, a browser tries again at the next edit.
        if (this.unsubscribe && (file || !webPage())) this.follow()
      },
    })
    if (this.provenance.isReceived) void this.shelver.keepAsReceived()
    this.unsubscribe = this.kept.edits.store.subscribe(() => this.follow())
    this.follow()
  }

  /** The document has gone with the user's consent, so its recovery file goes too. */
  dispose(): void {
    this.unsubscribe?.()
    this.unsubscribe = undefined
    this.shelver?.stop()
    this.forgetRecovery()
  }

  /** Resolves once all that is on its way to My maps is there. */
  async keepNow(): Promise<void> {
    await (webPage() ? this.shelver?.keepNow() : this.shelver?.whenIdle())
  }

  /** Resolves to whether it was written. In a browser it is downloaded. */
  save(how: 'save' | 'saveAs'): Promise<boolean> {
    return this.inTurn(async () => {
      const { documentId, kept } = this
      await kept.settle()
      kept.edits.endStep()
      // Only this revision counts as saved, whatever is painted while the dialog is up.
      const revision = kept.edits.history.revision.id
      const file = kept.file()
      // A file from a disk, by contrast, may be the user's own work from another computer.
      const isPastedOrRecovered = this.provenance.isReceived === true || !this.provenance.isSaved
      const request = {
        documentId,
        how,
        file,
        // Somebody else's puzzle does not become the user's by being written out.
        isSomebodyElses: !this.isOwn && (webPage() !== null || (isPastedOrRecovered && file.kind === 'map')),
        isForClass: kept.isForClass,
        suggestion: kept.title(),
        isEdited: this.isUnsaved,
      }
      const outcome = await this.bridge.call('save', request)
      if (!reportSave(outcome)) return false
      if (webPage() || outcome.kind !== 'saved') return true
      this.savedRevision = revision
      this.store.setState({ fileName: outcome.fileName })
      if (this.unsubscribe) this.follow()
      return true
    })
  }

  /** A name for a file made from this document, such as "ford - exercise". */
  suggestion(suffix = ''): string {
    const stem = this.fileName && !webPage() ? splitFileName(this.fileName).stem : this.kept.title()
    return suffix ? `${stem} - ${suffix}` : stem
  }

  /** Writes another file, and leaves the document's own alone. */
  async saveCopy(file: DocumentFile, suggestion: string): Promise<boolean> {
    const { documentId } = this
    return reportSave(
      await this.bridge.call('save', {
        documentId,
        file,
        how: 'copy',
        suggestion,
        isEdited: true,
        prefersShareSheet: true,
      }),
    )
  }

  /** Asks about unsaved work, and resolves to whether the document may now go. */
  async release(): Promise<boolean> {
    if (this.isAsking) return false
    this.isAsking = true
    try {
      await this.kept.settle()
      await this.keepNow()
      // Work done while a save was under way is asked about in its turn.
      while (this.isUnsaved) {
        const answer = await this.bridge.call('askUnsaved', this.fileName ?? this.kept.title())
        if (answer === 'discard') break
        if (answer === 'cancel' || !(await this.save('save'))) return false
        if (webPage()) break
      }
      return true
    } finally {
      this.isAsking = false
    }
  }

  private follow(): void {
    const { documentId, kept } = this
    const { edits } = kept
    const isUnsaved = webPage()
      ? this.shelver?.isBehind === true
      : edits.shown !== edits.content || edits.history.revision.id !== this.savedRevision
    if (isUnsaved !== this.isUnsaved) this.store.setState({ isUnsaved })
    if (!isUnsaved) return this.forgetRecovery()
    if (webPage()) return this.shelver?.keepSoon()
    this.hasRecovery = true
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      void this.bridge.call('keepRecovery', {
        documentId,
        title: kept.title(),
        file: kept.file(),
        isOwn: this.isOwn,
      })
    }, RECOVERY_DELAY_MS)
  }

  private forgetRecovery(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.hasRecovery) void this.bridge.call('dropRecovery', this.documentId)
    this.hasRecovery = false
  }
}
