// What can be done to the user's files from their cards.
import { createStore } from 'zustand'
import { EMPTY_PACK } from '../../core/packs/pack'
import { describeCause, describeFault } from '../../core/text/describe'
import type { Cause, FileEntry, Listing } from '../../electron/library/entries'
import { notify } from '../platform/notices'
import { t } from '../platform/words'
import type { Desk } from './desk'
import { freshProvenance } from './keeper'
import { PackModel } from './pack'

export class Files {
  /** Null until the first listing has come. */
  readonly store = createStore<{ listing: Listing | null; isFiltered: boolean; query: string }>(() => ({
    listing: null,
    isFiltered: false,
    query: '',
  }))
  private asked = 0

  constructor(private readonly desk: Desk) {}

  async list(query = this.store.getState().query): Promise<void> {
    const ticket = ++this.asked
    this.store.setState({ query })
    const listing = await this.listing(query)
    if (ticket === this.asked) this.store.setState({ listing, isFiltered: query !== '' })
  }

  listing(query: string): Promise<Listing> {
    return this.desk.bridge.call('listFiles', { query, openId: this.desk.open?.keeper.documentId ?? null })
  }

  /** The card of the document that has unsaved work leads back to that work. */
  async open({ path, isOpen }: FileEntry): Promise<void> {
    const { desk } = this
    if (isOpen && desk.open?.keeper.isUnsaved) desk.showScreen('document')
    else if (!(await desk.openFrom(await desk.bridge.call('openListed', path)))) await this.list()
  }

  async rename(entry: FileEntry, name: string): Promise<void> {
    if (!entry.isOpen || (await this.desk.putAway()))
      await this.report(entry.fileName, this.desk.bridge.call('renameFile', { path: entry.path, name }))
  }

  duplicate({ path, fileName }: FileEntry): Promise<boolean> {
    return this.report(fileName, this.desk.bridge.call('duplicateFile', path))
  }

  async trash({ path, fileName, modified, isOpen }: FileEntry): Promise<void> {
    if (isOpen && !(await this.desk.putAway())) return
    if ((await this.report(fileName, this.desk.bridge.call('trashFile', path))) && modified !== null)
      notify({ topic: 'file', text: t('files.trashed', { fileName }) })
  }

  async keepCopies(entries: readonly FileEntry[]): Promise<void> {
    const copying = this.desk.bridge.call(
      'keepCopies',
      entries.map(({ path }) => path),
    )
    if (!(await this.report(t('files.title'), copying))) return
    await this.desk.goHome()
    notify({ topic: 'file', text: t('files.keptCopies', { count: entries.length }) })
  }

  showFolder(): Promise<boolean> {
    return this.report(t('files.title'), this.desk.bridge.call('showMapsFolder', null))
  }

  async chooseFolder(): Promise<void> {
    await this.desk.bridge.call('chooseMapsFolder', null)
    await this.list()
  }

  /** Adds the maps in these files to the pack on screen, or else makes a pack of them. */
  async pack(entries: readonly FileEntry[]): Promise<void> {
    const { desk } = this
    const { maps, refused } = await desk.bridge.call(
      'gatherMaps',
      entries.map(({ path }) => path),
    )
    const { shown } = desk
    if (shown?.kind === 'pack') {
      shown.store.setState({ mode: 'edit' })
      shown.add(maps)
    } else {
      const pack = new PackModel(desk.bridge, EMPTY_PACK, freshProvenance(), 'edit')
      if (!(await desk.show(pack))) return
      pack.add(maps)
    }
    const reasons = refused.map(({ fileName, fault }) =>
      fault === 'homework' ? t('files.isHomework', { fileName }) : describeFault(t, fileName, fault),
    )
    if (reasons.length > 0)
      notify({
        topic: 'left out',
        isError: true,
        text: [t('files.leftOut', { count: reasons.length }), ...reasons.slice(0, 3)].join('\n'),
      })
  }

  private async report(fileName: string, acting: Promise<Cause>): Promise<boolean> {
    const cause = await acting
    if (cause)
      notify({
        topic: 'file',
        isError: true,
        text: t('files.failed', { fileName, cause: describeCause(t, cause) }),
      })
    await this.list()
    return cause === null
  }
}
