// The user's own files: those on the shelf, and any that were just dropped or chosen.
import { formatDocument, type DocumentFile } from '../../core/documents/kinds'
import type { Source } from '../../core/formats/decode'
import { fail, type Result } from '../../core/result'
import { splitFileName } from '../../core/text/file-name'
import type { RequestOf } from '../contract'
import type { Cause } from '../contract/documents'
import type { FileEntry, Listing, Scan } from '../contract/my-maps'
import type { ServiceContext } from '../context'
import type { Cards } from './cards'
import { causeIn, isMapOrPack, type Shelved } from './shelf'

const OPEN_AT_ONCE = 32

function withName({ kind, content }: DocumentFile, renamed: (name: string) => string): DocumentFile | null {
  if (kind === 'pack' && content.name) return { kind, content: { ...content, name: renamed(content.name) } }
  if (kind !== 'map' || !content.draft.name) return null
  return { kind, content: { ...content, draft: { ...content.draft, name: renamed(content.draft.name) } } }
}

export class MyMaps {
  private lastListed: FileEntry[] = []
  private readonly words = new Map<string, { modified: number | null; text: string }>()

  constructor(
    private readonly context: ServiceContext,
    private readonly cards: Cards,
  ) {}

  async list({ openId }: RequestOf<'listFiles'>): Promise<Listing> {
    const { shelf, origins } = this.context
    const scan = this.scanOf(await shelf.list(), origins.get(openId ?? '')?.path)
    this.lastListed = scan.entries
    return { ...scan, folder: shelf.folder() }
  }

  /** The words that Search looks through, by path, for the last listing. A file is read again only if it changed. */
  async wordsOfListed(): Promise<[string, string][]> {
    const entries = this.lastListed
    const words: [string, string][] = []
    for (let from = 0; from < entries.length; from += OPEN_AT_ONCE)
      words.push(
        ...(await Promise.all(entries.slice(from, from + OPEN_AT_ONCE).map((entry) => this.wordsOf(entry)))),
      )
    return words
  }

  /** The files among these paths, and the maps in the folders among them. */
  async offer(paths: readonly string[]): Promise<Scan> {
    return this.scanOf(await this.context.shelf.listAmong(paths))
  }

  /** The name inside the file changes with it, since that is the one that its card shows. */
  async rename(path: string, name: string): Promise<Cause> {
    const { shelf, lastPlace, own, digest } = this.context
    const moved = await shelf.rename(path, name)
    if (!moved.ok) return moved.error
    const target = moved.value
    lastPlace.update((last) => (last?.path === path ? { ...last, path: target } : last))
    const [before, content] = [await shelf.read(target), await this.renamedInside(target, () => name)]
    if (!before.ok || !content) return null
    const from = digest(before.value)
    own.inherit(digest(content), from)
    return shelf.replace(target, { from, name, content, isOwn: shelf.isOwn(target, from) })
  }

  async duplicate(path: string): Promise<Cause> {
    const copy = await this.copyIn(path, (name) => this.context.settings.t('map.copyOf', { name }))
    if (!copy.ok) return copy.error
    // The recent files come first, and may be all that the home screen shows.
    this.context.files.noteUsed(copy.value)
    return null
  }

  async keepCopies(paths: readonly string[]): Promise<Cause> {
    for (const path of paths) {
      const copy = this.context.shelf.holds(path) ? null : await this.copyIn(path)
      if (copy && !copy.ok) return copy.error
    }
    return null
  }

  async trash(path: string): Promise<Cause> {
    const { shelf, lastPlace } = this.context
    const cause = await shelf.remove(path)
    if (!cause && lastPlace.value?.path === path) lastPlace.set(null)
    return cause
  }

  private scanOf({ files, stoppedAt }: Shelved, openPath?: string): Scan {
    const entries = files.map(({ path, modified }) => {
      this.context.listed.add(path)
      return { path, modified, fileName: this.context.files.nameOf(path), isOpen: path === openPath }
    })
    return { entries, stoppedAt }
  }

  private async wordsOf({ path, modified }: FileEntry): Promise<[string, string]> {
    const known = this.words.get(path)
    const text = known?.modified === modified ? known.text : await this.context.shelf.wordsIn(path)
    this.words.set(path, { modified, text })
    return [path, text]
  }

  /** The folder lists only .tank and .tanks, so a copy of another type is shown among the recent files. */
  private async copyIn(path: string, renamed?: (name: string) => string): Promise<Result<string, string>> {
    const { files, shelf, own, digest } = this.context
    const original = await shelf.read(path)
    if (!original.ok) return fail(causeIn(original.error))
    const fileName = files.nameOf(path)
    const { stem, extension } = splitFileName(fileName)
    const read = isMapOrPack(fileName) ? null : await this.cards.read(path)
    const content: Source = (renamed && (await this.renamedInside(path, renamed))) ?? original.value
    own.inherit(digest(content), digest(original.value))
    const copy = await shelf.add({
      name: renamed?.(stem) ?? stem,
      extension: read?.ok && read.value.file.kind === 'map' ? 'tank' : extension || 'txt',
      content,
      isOwn: shelf.isOwn(path, digest(original.value)),
    })
    if (copy.ok && !isMapOrPack(files.nameOf(copy.value))) files.noteUsed(copy.value)
    return copy
  }

  /** The file's text with another name inside, if it has one and rewriting the file would lose nothing. */
  private async renamedInside(path: string, renamed: (name: string) => string): Promise<string | null> {
    const read = await this.cards.read(path)
    const file = read.ok && !read.value.imported && withName(read.value.file, renamed)
    return file ? formatDocument(file) : null
  }
}
