import { Backups } from '../backup/backup'
import type { Served } from '../contract'
import { checkListed, type ServiceContext } from '../context'
import type { Saving } from '../documents/save'
import { Cards } from './cards'
import { keep } from './keep'
import { MyMaps } from './my-maps'

export function myMapsHandlers(context: ServiceContext, saving: Saving): Served['myMaps'] {
  const { shelf } = context
  const cards = new Cards(context)
  const maps = new MyMaps(context, cards)
  const backups = new Backups(context, cards, saving)
  const checked = (path: string): string => checkListed(context, path)
  return {
    listFiles: (request) => maps.list(request),
    fileWords: () => maps.wordsOfListed(),
    browseFiles: async () => (await maps.offer(await shelf.choose())).entries,
    async listDropped({ dropped }) {
      const scan = await maps.offer(dropped)
      return dropped.length === 1 && scan.entries.at(0)?.path === dropped[0] ? null : scan
    },
    previewFile: (path) => cards.preview(checked(path)),
    gatherMaps: (paths) => cards.gather(paths.map(checked)),
    keepFile: (request) => keep(context, request),
    renameFile: ({ path, name }) => maps.rename(checked(path), name),
    duplicateFile: (path) => maps.duplicate(checked(path)),
    keepCopies: (paths) => maps.keepCopies(paths.map(checked)),
    trashFile: (path) => maps.trash(checked(path)),
    bringBackFile: (path) => shelf.bringBack?.(checked(path)),
    backUp: () => backups.write(),
    async restoreBackup(given) {
      const path = given ? checked(given) : await context.files.chooseToOpen()
      return path ? backups.restore(path) : null
    },
  }
}
