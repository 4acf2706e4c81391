// All of My maps and the owner's progress as one file, and that file merged back in.
import { extensionOf, formatDocument, type DocumentFile } from '../../core/documents/kinds'
import { MAX_FILE_BYTES } from '../../core/formats/decode'
import { localDay } from '../../core/map/daily'
import type { Draft } from '../../core/map/draft'
import { splitFileName } from '../../core/text/file-name'
import { READABLE_EXTENSIONS } from '../contract/documents'
import { BACKUP_EXTENSION, type BackedUp, type Restored } from '../contract/my-maps'
import { handInIn } from '../documents/hand-in'
import type { ServiceContext } from '../context'
import type { Saving } from '../documents/save'
import type { Cards } from '../library/cards'
import { causeIn, isMapOrPack } from '../library/shelf'
import { formatBackup, MOST_UNPACKED_BYTES, parseBackup, type BackedUpMap } from './format'
import { collectRecords, mergeRecords } from './records'

function draftsIn({ kind, content }: DocumentFile): Draft[] {
  if (kind === 'pack') return content.maps.map(({ draft }) => draft)
  return kind === 'map' ? [content.draft] : []
}

export class Backups {
  constructor(
    private readonly context: ServiceContext,
    private readonly cards: Cards,
    private readonly saving: Saving,
  ) {}

  async write(): Promise<BackedUp> {
    const { settings, digest } = this.context
    const { maps, drafts, unread } = await this.collectMaps()
    const bytes = formatBackup({ maps, records: await collectRecords(this.context, drafts) }, digest)
    const name = settings.t('backup.fileName', { day: localDay(new Date()) })
    // A larger one could not be read back. Half of the unpacked size is left for the progress.
    const unpacked = maps.reduce((sum, { content }) => sum + content.length, 0)
    if (bytes.length > MAX_FILE_BYTES || unpacked > MOST_UNPACKED_BYTES / 2)
      return { outcome: { kind: 'failed', fileName: name, cause: 'EFBIG' }, unread: [] }
    return { outcome: await this.saving.export(bytes, BACKUP_EXTENSION, name), unread }
  }

  async restore(path: string): Promise<Restored> {
    const { shelf, files, stores, digest } = this.context
    const failed = (cause: string, kind: 'refused' | 'stopped'): Restored => ({
      kind,
      fileName: files.nameOf(path),
      cause,
    })
    const content = await shelf.read(path)
    if (!content.ok)
      return failed(content.error.code === 'too-large' ? 'NOT_BACKUP' : causeIn(content.error), 'refused')
    const backup = parseBackup(content.value, digest)
    if (!backup.ok) return failed(backup.error, 'refused')

    const here = new Set((await this.collectMaps()).maps.map((map) => digest(map.content)))
    const fresh = backup.value.maps.filter((map) => !here.has(digest(map.content)))
    for (const map of fresh) {
      const added = await shelf.add(map)
      if (!added.ok) return failed(added.error, 'stopped')
      if (!isMapOrPack(files.nameOf(added.value))) files.noteUsed(added.value)
    }
    const bests = mergeRecords(this.context, backup.value.records)
    const cause = await stores.flush()
    return cause ? failed(cause, 'stopped') : { kind: 'restored', maps: fresh.length, bests }
  }

  /** A damaged file in My maps goes as it is, since its owner may yet mend it. */
  private async collectMaps(): Promise<{ maps: BackedUpMap[]; drafts: Draft[]; unread: string[] }> {
    const { shelf, files, digest } = this.context
    const [maps, drafts, unread]: [BackedUpMap[], Draft[], string[]] = [[], [], []]
    for (const { path, modified } of (await shelf.list()).files) {
      if (modified === null) continue
      const fileName = files.nameOf(path)
      const bytes = await shelf.read(path)
      if (!bytes.ok) {
        unread.push(fileName)
        continue
      }
      const read = await this.cards.read(path)
      const file = read.ok ? read.value.file : null
      const isOwn = shelf.isOwn(path, digest(bytes.value))
      // Students' work is left out: a hand-in, or a run in somebody else's map that was only opened here.
      const isOthersRun = file?.kind === 'map' && file.content.attempt.actions && !isOwn && !shelf.holds(path)
      if (isOthersRun || (file && handInIn(file))) continue

      const { stem: name, extension } = splitFileName(fileName)
      const map = { name, extension, content: bytes.value, isOwn, modified: Math.max(0, modified) }
      // A map in another format is converted, since the folder that it is restored to lists only .tank and .tanks.
      if (isMapOrPack(fileName)) maps.push(map)
      else if (file?.kind === 'map' || file?.kind === 'pack')
        maps.push({
          ...map,
          extension: extensionOf(file.kind),
          content: new TextEncoder().encode(formatDocument(file)),
        })
      else if (shelf.holds(path) && READABLE_EXTENSIONS.includes(extension)) maps.push(map)
      if (file) drafts.push(...draftsIn(file))
    }
    return { maps, drafts, unread }
  }
}
