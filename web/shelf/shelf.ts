// My maps in a browser. What the browser refuses to store stays in memory, where it works as usual, and is tried again.
import { v4 as freshId } from 'uuid'
import type { Source } from '../../core/formats/decode'
import type { FileFault } from '../../core/formats/fault'
import { createQueue } from '../../core/queue'
import { fail, ok, type Result } from '../../core/result'
import { safeFileName, splitFileName, unusedStem } from '../../core/text/file-name'
import type { Cause } from '../../services/contract/documents'
import type { ServiceContext } from '../../services/context'
import { CHANGED, wordsOf } from '../../services/library/shelf'
import type { NewFile, Redrawn, Shelf, Shelved } from '../../services/library/shelf'
import { bytesOf, type BrowserFiles } from '../files'
import { causeOf } from '../storage'
import { Database, type Card, type StoredFile } from './database'
import { filesOfEarlierPages } from './earlier'

const PREFIX = 'kept/'
const RETRY_MS = 5000
/** Another tab may take a name meanwhile, but a thousand files added in a row must not list the others each time. */
const FRESH_MS = 1000

interface Unstored extends StoredFile {
  /** The digest of what the database held under its path. */
  readonly over: string | null
  readonly isAsReceived: boolean
}

export interface ShelfEvents {
  /** With null once everything is stored again. */
  onTrouble(this: void, cause: Cause): void
  /** The user has stored work of their own. */
  onKept(this: void): void
}

export class BrowserShelf implements Shelf {
  private readonly database = new Database()
  /** As this tab last saw them. */
  private readonly cards = new Map<string, Card>()
  private readonly unstored = new Map<string, Unstored>()
  private readonly removed = new Map<string, StoredFile>()
  private readonly inTurn = createQueue()
  private trouble: Cause = null
  private retry?: ReturnType<typeof setTimeout>
  private adopting?: Promise<unknown>
  private readAt = -Infinity

  constructor(
    private readonly context: Pick<ServiceContext<BrowserFiles>, 'files' | 'stores' | 'own' | 'digest'>,
    private readonly events: ShelfEvents,
  ) {}

  /** Whether closing the page would lose a drawing. */
  get holdsUnstoredWork(): boolean {
    return [...this.unstored.values()].some(({ isAsReceived }) => !isAsReceived)
  }

  folder(): null {
    return null
  }

  /** The newest first. */
  async list(): Promise<Shelved> {
    await (this.adopting ??= this.adoptEarlier().catch(() => {}))
    return this.inTurn(async () => {
      await this.readCards()
      return { files: [...this.cards.values()].sort((a, b) => b.modified - a.modified), stoppedAt: null }
    })
  }

  async listAmong(paths: readonly string[]): Promise<Shelved> {
    const { files } = this.context
    const { compare } = new Intl.Collator(undefined, { numeric: true })
    const sorted = [...new Set(paths)].sort((a, b) => compare(files.nameOf(a), files.nameOf(b)))
    return { files: sorted.map((path) => ({ path, modified: 0 })), stoppedAt: null }
  }

  choose(): Promise<string[]> {
    return this.context.files.chooseSeveral()
  }

  holds(path: string): boolean {
    return path.startsWith(PREFIX)
  }

  async read(path: string): Promise<Result<Uint8Array, FileFault>> {
    if (!this.holds(path)) return this.context.files.read(path)
    const file = await this.inTurn(() => this.get(path))
    return file ? ok(file.content) : fail({ code: 'unreadable', cause: 'ENOENT' })
  }

  isOwn(path: string, digest: string): boolean {
    return this.cards.get(path)?.isOwn ?? this.context.own.has(digest)
  }

  async wordsIn(path: string): Promise<string> {
    return this.context.files.nameOf(path) + (this.cards.get(path)?.words ?? '')
  }

  find(content: Source): Promise<string | null> {
    const digest = this.context.digest(content)
    return this.inTurn(async () => {
      const card =
        [...this.unstored.values()].find((file) => file.card.digest === digest)?.card ??
        (await this.database.withDigest(digest).catch(() => undefined))
      if (card) this.note(card)
      return card?.path ?? null
    })
  }

  add(file: NewFile): Promise<Result<string, string>> {
    return this.inTurn(async () => {
      if (Date.now() - this.readAt > FRESH_MS) await this.readCards()
      const taken = new Set(Array.from(this.cards.values(), ({ fileName }) => fileName))
      const kept = this.fileOf({
        ...file,
        name: unusedStem(file.name, (stem) => taken.has(`${stem}.${file.extension}`)),
      })
      await this.store(kept, null, file.isAsReceived)
      return ok(kept.card.path)
    })
  }

  rename(path: string, name: string): Promise<Result<string, string>> {
    return this.inTurn(async () => {
      const file = await this.get(path)
      if (!file) return fail('ENOENT')
      const fileName = `${safeFileName(name)}.${splitFileName(file.card.fileName).extension}`
      const card = { ...file.card, fileName, modified: Date.now() }
      return (await this.store({ ...file, card }, card.digest)) ? ok(path) : fail('EBUSY')
    })
  }

  replace(path: string, { from, name, content, isOwn }: Redrawn): Promise<Cause> {
    return this.inTurn(async () => {
      const known = this.cards.get(path)
      if (!known) return CHANGED
      const { stem, extension } = splitFileName(known.fileName)
      const file = this.fileOf({ name: name || stem, extension, content, isOwn }, path)
      if (await this.store(file, from)) return null
      await this.readCards()
      return CHANGED
    })
  }

  remove(path: string): Promise<Cause> {
    return this.inTurn(async () => {
      const file = await this.get(path)
      const isInDatabase = this.unstored.get(path)?.over !== null
      const cause = isInDatabase ? await this.database.delete(path).then(() => null, causeOf) : null
      if (cause) return cause
      if (file) this.removed.set(path, file)
      this.cards.delete(path)
      this.unstored.delete(path)
      // There may be room now.
      await this.storeTheRest()
      return null
    })
  }

  bringBack(path: string): Promise<Cause> {
    return this.inTurn(async () => {
      const file = this.removed.get(path)
      this.removed.delete(path)
      if (file) await this.store(file, null)
      return null
    })
  }

  private fileOf(
    { name, extension, content, isOwn, modified }: NewFile,
    path = PREFIX + freshId(),
  ): StoredFile {
    const bytes = bytesOf(content)
    const card = {
      path,
      fileName: `${safeFileName(name)}.${extension}`,
      modified: modified ?? Date.now(),
      digest: this.context.digest(bytes),
      isOwn,
      words: wordsOf('', bytes),
    }
    return { card, content: bytes }
  }

  private async adoptEarlier(): Promise<void> {
    for (const file of filesOfEarlierPages(this.context)) await this.database.adopt(this.fileOf(file))
  }

  private note(card: Card): void {
    this.cards.set(card.path, card)
    this.context.files.name(card.path, card.fileName)
  }

  private async readCards(): Promise<void> {
    const stored = await this.database.cards().catch(() => null)
    if (stored) this.cards.clear()
    for (const card of stored ?? []) this.note(card)
    for (const { card } of this.unstored.values()) this.note(card)
    this.readAt = Date.now()
  }

  private async get(path: string): Promise<StoredFile | null> {
    const file = this.unstored.get(path) ?? (await this.database.get(path).catch(() => null))
    if (file) this.note(file.card)
    return file
  }

  /** False, with nothing written, if another tab has put something else in the place of `over`. */
  private async store(
    { card, content }: StoredFile,
    over: string | null,
    isAsReceived = false,
  ): Promise<boolean> {
    const waiting = this.unstored.get(card.path)
    const file = { card, content, over: waiting ? waiting.over : over, isAsReceived }
    try {
      if (!(await this.database.put(file, file.over))) return false
      this.unstored.delete(card.path)
      if (card.isOwn) this.events.onKept()
      if (this.unstored.size === 0) this.tell(null)
    } catch (error) {
      this.unstored.set(card.path, file)
      // Somebody who has only followed a link has nothing of their own to download.
      if (!isAsReceived || causeOf(error) === 'BROWSER_FULL') this.tell(causeOf(error))
      this.retry ??= setTimeout(() => void this.inTurn(() => this.storeTheRest()), RETRY_MS)
    }
    this.note(card)
    return true
  }

  private async storeTheRest(): Promise<void> {
    clearTimeout(this.retry)
    this.retry = undefined
    for (const [path, file] of new Map(this.unstored)) {
      if (await this.store(file, file.over, file.isAsReceived)) continue
      this.unstored.delete(path)
      await this.store({ ...file, card: { ...file.card, path: PREFIX + freshId() } }, null)
    }
    if (this.unstored.size === 0) this.tell(null)
  }

  private tell(cause: Cause): void {
    if (cause !== this.trouble) this.events.onTrouble(cause)
    this.trouble = cause
  }
}
