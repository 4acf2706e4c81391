// One file for each document with unsaved work. It goes only when that work is saved or discarded.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { rename, stat, utimes } from 'node:fs/promises'
import { basename } from 'node:path'
import { DOCUMENT_KINDS, formatDocument, type DocumentFile } from '../../core/documents/kinds'
import { NO_ATTEMPT, type MapFile } from '../../core/map/attempt'
import { checkLevel, samePuzzle } from '../../core/map/draft'
import { LAB_NAMES } from '../../core/labs/names'
import { inTurn } from '../../host/write'
import type { Opening } from '../files/open'
import type { Origins } from '../files/origins'
import type { RequestOf } from '../ipc/contract'
import { documentId as ID } from '../ipc/schemas'
import type { OpenOutcome, RecoveryOffer } from '../ipc/values'
import type { Profile } from './profile'
import { runFileFor, type RunMemory } from './run-memory'
import * as z from 'zod'

const DISCARDED = '.discarded'
const DISCARDED_LIFE_MS = 7 * 24 * 60 * 60 * 1000

const COMMON = {
  title: z.string(),
  savedAt: z.number(),
  origin: z.object({ path: z.string(), digest: z.string(), imported: z.boolean() }).nullable(),
  text: z.string(),
}
const SCHEMA = z.union([
  z.object({ ...COMMON, version: z.literal(2), kind: z.enum(DOCUMENT_KINDS) }),
  z
    .object({ ...COMMON, version: z.literal(1), lab: z.enum(LAB_NAMES).optional() })
    .transform(({ lab, ...kept }) => ({ ...kept, kind: lab ?? ('map' as const) })),
])

const nameOf = (documentId: string): string => `recovery/${documentId}.json`

export class Recovery {
  constructor(
    private readonly profile: Profile,
    private readonly origins: Origins,
    private readonly opening: Opening,
    private readonly memory: RunMemory,
  ) {}

  keep({ documentId, title, file }: RequestOf<'keepRecovery'>): Promise<void> {
    const origin = this.origins.get(documentId) ?? null
    const kept = {
      version: 2,
      title,
      savedAt: Date.now(),
      origin,
      kind: file.kind,
      text: formatDocument(file),
    }
    return this.profile.write(nameOf(documentId), kept)
  }

  drop(documentId: string): Promise<void> {
    return this.profile.remove(nameOf(documentId))
  }

  /** A discarded offer is only renamed, so that it can be taken back. */
  async discard(documentId: string, isDiscarded: boolean): Promise<void> {
    const path = this.profile.path(nameOf(documentId))
    const [from, to] = isDiscarded ? [path, path + DISCARDED] : [path + DISCARDED, path]
    await inTurn(path, async () => {
      await rename(from, to)
      await utimes(to, new Date(), new Date())
    })
  }

  /** Newest first. */
  offers(): RecoveryOffer[] {
    return this.names()
      .map((name) => basename(name, '.json'))
      .filter((documentId) => ID.safeParse(documentId).success)
      .flatMap((documentId) => {
        const kept = this.profile.read(nameOf(documentId), SCHEMA)
        return kept ? [{ documentId, title: kept.title, savedAt: kept.savedAt }] : []
      })
      .sort((a, b) => b.savedAt - a.savedAt)
  }

  async restore(documentId: string): Promise<OpenOutcome> {
    const kept = this.profile.read(nameOf(documentId), SCHEMA)
    if (!kept) return { kind: 'refused', fileName: null, fault: { code: 'unreadable', cause: 'ENOENT' } }
    const outcome = await this.opening.text(kept.text, { kind: kept.kind })
    const fileName = kept.origin && basename(kept.origin.path)
    if (outcome.kind !== 'opened') {
      this.profile.putAside(nameOf(documentId))
      return outcome.kind === 'refused' ? { ...outcome, fileName: kept.title } : outcome
    }
    if (kept.origin) this.origins.set(documentId, kept.origin)
    const restored = { ...outcome, documentId, fileName, notes: [], isOwn: true }
    return kept.version === 1 ? { ...restored, ...(await this.migrate(documentId, outcome.file)) } : restored
  }

  async tidy(): Promise<void> {
    for (const name of this.names().filter((each) => each.endsWith(DISCARDED))) {
      const stats = await stat(this.profile.path('recovery', name)).catch(() => null)
      if (stats && Date.now() - stats.mtimeMs > DISCARDED_LIFE_MS)
        await this.profile.remove(`recovery/${name}`)
    }
  }

  private names(): string[] {
    const folder = this.profile.path('recovery')
    return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []
  }

  /** Version 1 wrote the player's run into the map, and took some files for safe to overwrite that are not. */
  private async migrate(
    documentId: string,
    file: DocumentFile,
  ): Promise<{ file: DocumentFile; isSaved: boolean }> {
    const origin = this.origins.get(documentId)
    const opened = origin && (await this.opening.peek(origin))
    if (opened) this.origins.set(documentId, { ...origin, imported: opened.imported })
    if (file.kind !== 'map') return { file, isSaved: false }

    const onDisk = opened?.file.kind === 'map' ? opened.file.content : null
    const { draft, attempt } = file.content
    const content: MapFile = {
      draft,
      attempt: onDisk && samePuzzle(onDisk.draft, draft) ? onDisk.attempt : NO_ATTEMPT,
    }
    const level = checkLevel(draft)
    if (level.ok && attempt.actions) {
      const name = runFileFor({ level: level.value, scope: content.attempt.actions })
      this.memory.keep(name, { ...attempt, seconds: 0, reached: false })
      this.profile.flush()
    }
    const migrated = { kind: 'map', content } as const
    const isSaved = opened?.file.kind === 'map' && formatDocument(opened.file) === formatDocument(migrated)
    return { file: migrated, isSaved }
  }
}
