import { randomUUID } from 'node:crypto'
import { basename, dirname } from 'node:path'
import type { DocumentKind, Reading } from '../../core/documents/kinds'
import type { Source } from '../../core/formats/decode'
import { extensionOf } from '../../host/paths'
import { readOrdinaryFile } from '../../host/read'
import { clearLeftovers } from '../../host/temporary'
import type { RequestOf } from '../ipc/contract'
import type { OpenOutcome } from '../ipc/values'
import { Cancelled } from '../jobs/messages'
import type { JobRunner } from '../jobs/pool'
import type { OwnFiles } from '../stores/own-files'
import type { LastPlace } from '../stores/run-memory'
import type { Settings } from '../stores/settings'
import { digestOf, stateOnDisk, type Origin, type Origins } from './origins'
import { readSource, type ReadSource } from './read'

/** A larger text is read on a worker, so that the window and the menus go on answering. */
const MOST_BYTES_READ_HERE = 64 * 1024

const CANCELLED: OpenOutcome = { kind: 'cancelled' }

interface KeptText {
  readonly documentId: string
  readonly source: Source
  readonly path: string | null
  readonly caseNumber?: number
}

export class Opening {
  /** The judge file whose case the user is choosing. */
  private choosing?: KeptText
  /** The text last read and the one on the desk, whose symbols may yet be given other meanings. */
  private readonly kept: { last?: KeptText; adopted?: KeptText } = {}

  constructor(
    private readonly origins: Origins,
    private readonly settings: Settings,
    private readonly own: OwnFiles,
    private readonly jobs: JobRunner,
  ) {}

  async path(path: string, shown: DocumentKind | null = null): Promise<OpenOutcome> {
    const content = readOrdinaryFile(path)
    if (content.ok) return this.open(content.value, path, { shown })
    if (content.error.code === 'unreadable' && content.error.cause === 'ENOENT')
      this.settings.dropRecent(path)
    return { kind: 'refused', fileName: basename(path), fault: content.error }
  }

  async chosen(path: string | null, shown: DocumentKind | null): Promise<OpenOutcome> {
    return path ? this.path(path, shown) : CANCELLED
  }

  text(text: string, known: Reading): Promise<OpenOutcome> {
    return this.open(text, null, known)
  }

  async case({ documentId, caseNumber }: RequestOf<'openCase'>): Promise<OpenOutcome> {
    const { choosing } = this
    if (choosing?.documentId !== documentId) return CANCELLED
    return this.open(choosing.source, choosing.path, { caseNumber })
  }

  textOf(documentId: string): KeptText | undefined {
    return [this.kept.last, this.kept.adopted].find((text) => text?.documentId === documentId)
  }

  async place(last: LastPlace | null): Promise<OpenOutcome> {
    if (!last?.text) return this.chosen(last?.path ?? null, null)
    const outcome = await this.text(last.text, { kind: 'map' })
    return outcome.kind === 'opened' ? { ...outcome, isSaved: true } : outcome
  }

  /**
   * The page is now showing this document. It was read before unsaved work was asked about, and the answer may
   * have saved that work into this very file; then the file is read again.
   */
  async adopt(documentId: string): Promise<OpenOutcome | null> {
    this.kept.adopted = this.textOf(documentId)
    const origin = this.origins.get(documentId)
    if (!origin) return null
    this.settings.addRecent(origin.path)
    void clearLeftovers(dirname(origin.path))
    return stateOnDisk(origin) === 'changed' ? this.path(origin.path) : null
  }

  /** What a document's file holds, if it is still as it was. */
  async peek({ path, digest }: Origin): Promise<ReadSource | null> {
    const content = readOrdinaryFile(path)
    if (!content.ok || digestOf(content.value) !== digest) return null
    const read = await this.read(content.value, path, {})
    return read?.ok ? read.value : null
  }

  /** Null if a newer file has been asked for meanwhile. */
  private async read(
    source: Source,
    path: string | null,
    known: Reading,
  ): Promise<ReturnType<typeof readSource> | null> {
    const request = {
      source,
      known: {
        ...known,
        extension: extensionOf(path ?? ''),
      },
    }
    this.jobs.cancel('read')
    if (source.length <= MOST_BYTES_READ_HERE) return readSource(request)
    return this.jobs
      .run('read', request)
      .catch((error: unknown) => (error instanceof Cancelled ? null : Promise.reject(error)))
  }

  async open(source: Source, path: string | null, known: Reading): Promise<OpenOutcome> {
    const read = await this.read(source, path, known)
    if (!read) return CANCELLED
    const names = { documentId: randomUUID(), fileName: path && basename(path) }
    this.kept.last = { documentId: names.documentId, source, path, caseNumber: known.caseNumber }
    if (!read.ok) {
      if (read.error.symbols) return { kind: 'refused', ...names, fault: read.error }
      if (read.error.code !== 'several-cases')
        return { kind: 'refused', fileName: names.fileName, fault: read.error }
      this.choosing = { documentId: names.documentId, source, path }
      return { kind: 'cases', ...names, cases: read.error.cases }
    }
    const { imported, ...document } = read.value
    const origin = path ? { path, digest: digestOf(source), imported } : null
    if (origin) this.origins.set(names.documentId, origin)
    const isOwn = origin !== null && this.own.has(origin.digest)
    // Pasted text exists nowhere else, so it counts as unsaved.
    return { kind: 'opened', ...names, ...document, isSaved: origin !== null, isOwn }
  }
}
