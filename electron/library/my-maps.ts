// The user's own files: those in the My maps folder, the recent ones, and any that were just dropped or chosen.
import { existsSync } from 'node:fs'
import { constants, copyFile, mkdir, rename, stat } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import { formatDocument, type DocumentFile } from '../../core/documents/kinds'
import { safeFileName } from '../../core/text/file-name'
import { unusedName } from '../../host/names'
import { extensionOf, isFolder, isSameFile } from '../../host/paths'
import { causeOf, readOrdinaryFile } from '../../host/read'
import { writeWhole } from '../../host/write'
import type { Desktop } from '../desktop/desktop'
import { READABLE_EXTENSIONS, type Dialogs } from '../files/dialogs'
import { digestOf, type Origins } from '../files/origins'
import type { RequestOf } from '../ipc/contract'
import type { OwnFiles } from '../stores/own-files'
import type { Settings } from '../stores/settings'
import type { Cards } from './cards'
import type { Cause, FileEntry, Listing } from './entries'
import { filesUnder, isMapOrPack, wordsIn } from './folder'

interface Parts {
  desktop: Desktop
  settings: Settings
  dialogs: Dialogs
  origins: Origins
  own: OwnFiles
  cards: Cards
}

const searchable = (text: string): string => text.normalize('NFKC').toLowerCase()

async function attempting(act: () => Promise<Cause | void>): Promise<Cause> {
  try {
    return (await act()) ?? null
  } catch (error) {
    return causeOf(error)
  }
}

export class MyMaps {
  /** The page may name these and no others. */
  private readonly listed = new Set<string>()
  private readonly words = new Map<string, { modified: number | null; text: string }>()

  constructor(private readonly parts: Parts) {}

  checked(path: string): string {
    if (!this.listed.has(path)) throw new Error('that file was never listed')
    return path
  }

  async list({ query, openId }: RequestOf<'listFiles'>): Promise<Listing> {
    const { settings, dialogs, origins } = this.parts
    const folder = dialogs.mapsFolder()
    const { recent } = settings.current
    const found = await this.entriesOf(
      [...new Set([...recent, ...(await filesUnder(folder, isMapOrPack))])],
      origins.get(openId ?? '')?.path,
    )
    const older = found.slice(recent.length).sort((a, b) => (b.modified ?? 0) - (a.modified ?? 0))
    const terms = searchable(query).split(/\s+/).filter(Boolean)
    const entries: FileEntry[] = []
    for (const entry of [...found.slice(0, recent.length), ...older]) {
      const text = terms.length > 0 ? await this.wordsOf(entry) : ''
      if (terms.every((term) => text.includes(term))) entries.push(entry)
    }
    return { folder, entries }
  }

  /** The files among these paths, and the maps in the folders among them. */
  async offer(paths: readonly string[]): Promise<FileEntry[]> {
    const isReadable = (path: string): boolean => READABLE_EXTENSIONS.includes(extensionOf(path))
    const files = await Promise.all(
      paths.map(async (path) => (isFolder(path) ? filesUnder(path, isReadable) : [path])),
    )
    const { compare } = new Intl.Collator(undefined, { numeric: true })
    return this.entriesOf([...new Set(files.flat())].sort(compare))
  }

  /** The name inside the file changes with it, since that is the one that its card shows. */
  rename(path: string, name: string): Promise<Cause> {
    const { dir, ext } = parse(path)
    const target = join(dir, `${safeFileName(name)}${ext}`)
    return attempting(async () => {
      if (existsSync(target) && !isSameFile(target, path)) return 'EEXIST'
      await rename(path, target)
      const { settings } = this.parts
      settings.change({ recent: settings.current.recent.map((each) => (each === path ? target : each)) })
      return this.renameInside(target, () => name)
    })
  }

  duplicate(path: string): Promise<Cause> {
    const copyOf = (name: string): string => this.parts.settings.t('map.copyOf', { name })
    return attempting(async () => {
      const copy = await this.copyIn(path, copyOf(parse(path).name))
      // The recent files come first, and may be all that the home screen shows.
      this.parts.settings.addRecent(copy)
      return this.renameInside(copy, copyOf)
    })
  }

  keepCopies(paths: readonly string[]): Promise<Cause> {
    const folder = this.parts.dialogs.mapsFolder()
    return attempting(async () => {
      for (const path of paths)
        if (!isSameFile(dirname(path), folder)) await this.copyIn(path, parse(path).name)
    })
  }

  /** A file that is already gone only leaves the list. */
  trash(path: string): Promise<Cause> {
    return attempting(async () => {
      if (existsSync(path)) await this.parts.desktop.trash(path)
      this.parts.settings.dropRecent(path)
    })
  }

  showFolder(): Promise<Cause> {
    const folder = this.parts.dialogs.mapsFolder()
    return attempting(async () => {
      await mkdir(folder, { recursive: true })
      await this.parts.desktop.openFolder(folder)
    })
  }

  async chooseFolder(): Promise<void> {
    const mapsFolder = await this.parts.dialogs.chooseMapsFolder()
    if (mapsFolder) this.parts.settings.change({ mapsFolder })
  }

  private entriesOf(paths: string[], openPath?: string): Promise<FileEntry[]> {
    return Promise.all(
      paths.map(async (path) => {
        this.listed.add(path)
        const modified = (await stat(path).catch(() => null))?.mtimeMs ?? null
        return { path, fileName: basename(path), modified, isOpen: path === openPath }
      }),
    )
  }

  private async wordsOf({ path, modified }: FileEntry): Promise<string> {
    const known = this.words.get(path)
    if (known?.modified === modified) return known.text
    const text = searchable(await wordsIn(path))
    this.words.set(path, { modified, text })
    return text
  }

  /** The folder lists only maps and packs by their extension, so any other file joins the recent ones. */
  private async copyIn(path: string, name: string): Promise<string> {
    const { dialogs, settings } = this.parts
    const folder = dialogs.mapsFolder()
    const read = isMapOrPack(path) ? null : await this.parts.cards.read(path)
    const isMap = read?.ok && read.value.file.kind === 'map'
    const extension = isMap ? 'tank' : extensionOf(path) || 'txt'
    await mkdir(folder, { recursive: true })
    const target = join(folder, `${unusedName(folder, name, extension)}.${extension}`)
    await copyFile(path, target, constants.COPYFILE_EXCL)
    if (!isMapOrPack(target)) settings.addRecent(target)
    return target
  }

  /** Only where the file has a name, and writing it again loses nothing. */
  private async renameInside(path: string, renamed: (name: string) => string): Promise<Cause> {
    const { cards, own } = this.parts
    const [before, read] = [readOrdinaryFile(path), await cards.read(path)]
    const file = read.ok && !read.value.imported && withName(read.value.file, renamed)
    if (!before.ok || !file) return null
    const text = formatDocument(file)
    if (own.has(digestOf(before.value))) own.add(digestOf(text))
    return writeWhole(path, text)
  }
}

function withName({ kind, content }: DocumentFile, renamed: (name: string) => string): DocumentFile | null {
  if (kind === 'pack' && content.name) return { kind, content: { ...content, name: renamed(content.name) } }
  if (kind !== 'map' || !content.draft.name) return null
  return { kind, content: { ...content, draft: { ...content.draft, name: renamed(content.draft.name) } } }
}
