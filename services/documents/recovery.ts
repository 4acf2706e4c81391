// One file for each document with unsaved work. It goes only when that work is saved or discarded.
import * as z from 'zod'
import { DOCUMENT_KINDS, formatDocument, type DocumentFile } from '../../core/documents/kinds'
import { LAB_NAMES } from '../../core/labs/names'
import { NO_ATTEMPT, type MapFile } from '../../core/map/attempt'
import { checkLevel, samePuzzle } from '../../core/map/draft'
import type { RequestOf } from '../contract'
import type { OpenOutcome, RecoveryOffer } from '../contract/documents'
import type { Store, Stores } from '../stores/store'
import type { Opening } from './open'
import type { ServiceContext } from '../context'

const DISCARDED_LIFE_MS = 7 * 24 * 60 * 60 * 1000
/** 0.2 marked a discarded offer by adding to its name. */
const NAME = /^recovery\/([\da-f-]{36})\.json(\.discarded)?$/

const COMMON = {
  title: z.string(),
  savedAt: z.number(),
  /** A discarded offer is only marked, so that it can be taken back. */
  discardedAt: z.number().optional(),
  origin: z.object({ path: z.string(), digest: z.string(), imported: z.boolean() }).nullable(),
  text: z.string(),
  /** False for somebody else's puzzle. 0.3 did not say. */
  isOwn: z.boolean().optional(),
}
const SCHEMA = z.union([
  z.object({ ...COMMON, version: z.literal(2), kind: z.enum(DOCUMENT_KINDS) }),
  z
    .object({ ...COMMON, version: z.literal(1), lab: z.enum(LAB_NAMES).optional() })
    .transform((kept) => ({ ...kept, kind: kept.lab ?? ('map' as const) })),
])
type RecoveryFile = z.infer<typeof SCHEMA>

export function recoveriesIn(
  stores: Stores,
): (RecoveryFile & { documentId: string; store: Store<RecoveryFile> })[] {
  return stores.storage.list('recovery').flatMap((name) => {
    const [, documentId, isRenamed] = NAME.exec(name) ?? []
    const store = stores.open(name, SCHEMA)
    const kept = documentId ? store.value : null
    return kept ? [{ ...kept, documentId, store, ...(isRenamed && { discardedAt: kept.savedAt }) }] : []
  })
}

export class Recovery {
  constructor(
    private readonly context: ServiceContext,
    private readonly opening: Opening,
  ) {}

  keep({ documentId, title, file, isOwn }: RequestOf<'keepRecovery'>): void {
    const origin = this.context.origins.get(documentId) ?? null
    const text = formatDocument(file)
    this.storeOf(documentId).set({
      version: 2,
      title,
      savedAt: Date.now(),
      origin,
      kind: file.kind,
      text,
      isOwn,
    })
  }

  drop(documentId: string): void {
    this.storeOf(documentId).set(null)
  }

  discard(documentId: string, isDiscarded: boolean): void {
    const discardedAt = isDiscarded ? Date.now() : undefined
    this.storeOf(documentId).update((kept) => kept && { ...kept, discardedAt })
  }

  /** Newest first. */
  offers(): RecoveryOffer[] {
    return recoveriesIn(this.context.stores)
      .filter(({ discardedAt }) => discardedAt === undefined)
      .map(({ documentId, title, savedAt }) => ({ documentId, title, savedAt }))
      .sort((a, b) => b.savedAt - a.savedAt)
  }

  async restore(documentId: string): Promise<OpenOutcome> {
    const store = this.storeOf(documentId)
    const kept = store.value
    if (!kept) return { kind: 'refused', fileName: null, fault: { code: 'unreadable', cause: 'ENOENT' } }
    const outcome = await this.opening.source(kept.text, null, { kind: kept.kind })
    if (outcome.kind === 'refused') store.setAside()
    if (outcome.kind !== 'opened')
      return outcome.kind === 'refused' ? { ...outcome, fileName: kept.title } : outcome
    if (kept.origin) this.context.origins.set(documentId, kept.origin)
    const fileName = kept.origin && this.context.files.nameOf(kept.origin.path)
    const restored = {
      ...outcome,
      documentId,
      fileName,
      notes: [],
      isOwn: kept.isOwn ?? true,
      isForClass: kept.origin !== null && this.context.own.isForClass(kept.origin.digest),
      isSaved: false,
      isReceived: false,
    }
    return kept.version === 1 ? { ...restored, ...(await this.migrate(documentId, outcome.file)) } : restored
  }

  tidy(): void {
    for (const { store, discardedAt = Infinity } of recoveriesIn(this.context.stores))
      if (Date.now() - discardedAt > DISCARDED_LIFE_MS) store.set(null)
  }

  private storeOf(documentId: string): Store<RecoveryFile> {
    return this.context.stores.open(`recovery/${documentId}.json`, SCHEMA)
  }

  /** Version 1 wrote the player's run into the map, and took some files for safe to overwrite that are not. */
  private async migrate(
    documentId: string,
    file: DocumentFile,
  ): Promise<{ file: DocumentFile; isSaved: boolean }> {
    const { origins, progress, stores } = this.context
    const origin = origins.get(documentId)
    const opened = origin && (await this.opening.peek(origin))
    if (opened) origins.set(documentId, { ...origin, imported: opened.imported })
    if (file.kind !== 'map') return { file, isSaved: false }

    const onDisk = opened?.file.kind === 'map' ? opened.file.content : null
    const { draft, attempt } = file.content
    const content: MapFile = {
      draft,
      attempt: onDisk && samePuzzle(onDisk.draft, draft) ? onDisk.attempt : NO_ATTEMPT,
    }
    const level = checkLevel(draft)
    if (level.ok && attempt.actions) {
      progress.on(null, level.value).keepRun(content.attempt.actions, { ...attempt, reached: false })
      await stores.flush()
    }
    const migrated = { kind: 'map', content } as const
    const isSaved = opened?.file.kind === 'map' && formatDocument(opened.file) === formatDocument(migrated)
    return { file: migrated, isSaved }
  }
}
