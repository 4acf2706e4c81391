import { v4 as freshId } from 'uuid'
import type { Reading } from '../../core/documents/kinds'
import type { Source } from '../../core/formats/decode'
import { splitFileName } from '../../core/text/file-name'
import type { OpenOutcome } from '../contract/documents'
import { BACKUP_EXTENSION } from '../contract/my-maps'
import { Cancelled } from '../jobs/messages'
import { handInIn } from './hand-in'
import { stateOnDisk, type Origin } from './origins'
import type { ServiceContext } from '../context'
import { readSource, type ReadSource } from './read'

/** A larger text is read on a worker, so that the window and the menus go on answering. */
const MOST_BYTES_READ_HERE = 64 * 1024

export const CANCELLED: OpenOutcome = { kind: 'cancelled' }

interface KeptText {
  readonly documentId: string
  readonly source: Source
  readonly path: string | null
  readonly caseNumber?: number
}

export class Opening {
  /** The texts that may be read again: the last one, the one on the desk, and the one whose case is being chosen. */
  private readonly kept: { last?: KeptText; shown?: KeptText; choosing?: KeptText } = {}

  constructor(private readonly context: ServiceContext) {}

  async path(path: string | null | undefined, known: Reading = {}): Promise<OpenOutcome> {
    if (!path) return CANCELLED
    const { files, shelf, listed } = this.context
    if (splitFileName(files.nameOf(path)).extension === BACKUP_EXTENSION) {
      listed.add(path)
      return { kind: 'backup', path, fileName: files.nameOf(path) }
    }
    const content = await shelf.read(path)
    if (content.ok) return this.source(content.value, path, known)
    if (content.error.code === 'unreadable' && content.error.cause === 'ENOENT') files.forget(path)
    return { kind: 'refused', fileName: files.nameOf(path), fault: content.error }
  }

  async source(source: Source, path: string | null, known: Reading): Promise<OpenOutcome> {
    const { files, digest, origins, shelf } = this.context
    const read = await this.read(source, path, known)
    if (!read) return CANCELLED
    const names = { documentId: freshId(), fileName: path && files.nameOf(path) }
    this.kept.last = { documentId: names.documentId, source, path, caseNumber: known.caseNumber }
    if (!read.ok) {
      if (read.error.symbols) return { kind: 'refused', ...names, fault: read.error }
      if (read.error.code !== 'several-cases')
        return { kind: 'refused', fileName: names.fileName, fault: read.error }
      this.kept.choosing = this.kept.last
      return { kind: 'cases', ...names, cases: read.error.cases }
    }
    const { imported, ...document } = read.value
    const origin = path ? { path, digest: digest(source), imported } : null
    const isOwn = origin !== null && shelf.isOwn(origin.path, origin.digest)
    const isPlayable = document.file.kind === 'map' || document.file.kind === 'pack'
    // Pasted text exists nowhere else, and a browser cannot go back to a file.
    const isReceived =
      isPlayable && !handInIn(document.file) && (path === null || (files.areDownloads && !shelf.holds(path)))
    // A browser saves at every stroke, so somebody else's map counts as imported, and its edits go to a copy.
    if (origin)
      origins.set(names.documentId, {
        ...origin,
        imported: imported || (files.areDownloads === true && !isOwn),
      })
    return {
      kind: 'opened',
      ...names,
      ...document,
      isSaved: isPlayable || origin !== null,
      isOwn,
      isForClass: origin !== null && this.context.own.isForClass(origin.digest),
      isReceived,
    }
  }

  textOf(documentId: string): KeptText | undefined {
    return Object.values(this.kept).find((text) => text?.documentId === documentId)
  }

  /**
   * A file is read before unsaved work is asked about, and the answer may save that work into this very file. Recovered
   * work was not read from its file, so a change there is left for Save to ask about.
   */
  noteShown(documentId: string): boolean {
    this.kept.shown = this.textOf(documentId)
    const origin = this.context.origins.get(documentId)
    if (!origin) return false
    this.context.files.noteUsed(origin.path)
    return this.kept.shown !== undefined && stateOnDisk(this.context, origin) === 'changed'
  }

  /** Keeps the document's id, since the places in its history name it by that. */
  async again(documentId: string): Promise<OpenOutcome> {
    const { origins, files } = this.context
    const outcome = await this.path(origins.pathOf(documentId))
    // A map that was deleted from a browser has left no name to report.
    if (outcome.kind === 'refused' && files.areDownloads) return CANCELLED
    const origin = outcome.kind === 'opened' && origins.get(outcome.documentId)
    if (!origin || !this.kept.last) return outcome
    origins.set(documentId, origin)
    this.kept.last = { ...this.kept.last, documentId }
    return { ...outcome, documentId }
  }

  /** What a document's file holds, if it is still as it was. */
  async peek({ path, digest }: Origin): Promise<ReadSource | null> {
    const content = this.context.files.read(path)
    if (!content.ok || this.context.digest(content.value) !== digest) return null
    const read = await this.read(content.value, path, {})
    return read?.ok ? read.value : null
  }

  /** Null if a newer file has been asked for meanwhile. */
  private async read(
    source: Source,
    path: string | null,
    known: Reading,
  ): Promise<ReturnType<typeof readSource> | null> {
    const { jobs, files } = this.context
    const { extension } = splitFileName(path ? files.nameOf(path) : '')
    const request = { source, known: { ...known, extension } }
    jobs.stop('read')
    if (source.length <= MOST_BYTES_READ_HERE) return readSource(request)
    return jobs
      .run('read', request)
      .catch((error: unknown) => (error instanceof Cancelled ? null : Promise.reject(error)))
  }
}
