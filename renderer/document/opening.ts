import { NO_ATTEMPT } from '../../core/map/attempt'
import { starterDraft, type Draft } from '../../core/map/draft'
import type { Size } from '../../core/map/geometry'
import type { Recipe } from '../../core/map/recipe'
import { isLab, type LabName } from '../../core/terms/labs'
import { describeFault, describeNote } from '../../core/text/describe'
import type { BuiltInLevel, Opened, OpenOutcome } from '../../electron/ipc/contract'
import { call } from '../bridge'
import { showLab, shownLab } from '../labs/documents'
import { usePlay } from '../play/mode'
import { dismiss, notify } from '../shell/notices'
import { showDialog, t, useShell } from '../shell/store'
import { mapGuard } from './saving'
import { commit, documentOf, useDocument, type MapDocument } from './store'

/** The open map is replaced only once the new one has been read, and its unsaved work asked about. */
async function show(document: MapDocument, kind: 'edit' | 'manual'): Promise<boolean> {
  const lab = shownLab()
  if ((lab && !(await lab.guard.release())) || !(await mapGuard.release())) return false
  lab?.revert()
  mapGuard.forget()
  dismiss('file')
  // The mode goes first and the screen last, so no view ever meets a map that it was not meant for.
  usePlay.setState({ mode: kind === 'edit' ? { kind } : { kind, view: 'drive' }, showsHeat: false })
  useDocument.setState(document, true)
  useShell.setState({ screen: 'map', dialog: null })
  return true
}

function showOpened(
  { documentId: id, fileName, map }: Opened,
  details?: Partial<MapDocument>,
): Promise<boolean> {
  const isForPlaying = map.draft.exercise || map.attempt.actions !== ''
  return show(documentOf(map, { id, fileName, ...details }), isForPlaying ? 'manual' : 'edit')
}

/** A file is read before unsaved work is asked about, and the answer may have saved that work into this very file. */
async function catchUp(documentId: string, lab: LabName | null): Promise<void> {
  const newer = await call('reopen', { documentId, lab })
  if (newer) await openFrom(newer)
}

export async function openFrom(outcome: OpenOutcome): Promise<void> {
  if (outcome.kind === 'cancelled') return
  if (outcome.kind === 'cases') return showDialog(outcome)
  if (outcome.kind === 'lab') {
    if (await showLab(outcome, outcome.fileName !== null)) await catchUp(outcome.documentId, outcome.file.lab)
    return
  }
  const name = outcome.fileName ?? t('map.pasted')
  if (outcome.kind === 'refused')
    return notify({ topic: 'file', isError: true, text: describeFault(t, name, outcome.fault) })

  // Pasted text exists nowhere else, so it counts as unsaved.
  if (!(await showOpened(outcome, outcome.fileName ? {} : { saved: null }))) return
  const notes = outcome.map.notes.slice(0, 3).map((note) => describeNote(t, name, note))
  if (notes.length > 0) notify({ topic: 'file', text: notes.join('\n') })
  await catchUp(outcome.documentId, null)
}

export async function pasteMap(text: string): Promise<void> {
  await openFrom(await call('openText', text))
}

/** What is dropped on a lab is read as that lab's input. */
export async function openDropped(dropped: File | string): Promise<void> {
  const { screen: lab } = useShell.getState()
  if (typeof dropped === 'string')
    return isLab(lab) ? openFrom(await call('openLabText', { lab, text: dropped })) : pasteMap(dropped)
  await openFrom(
    await (isLab(lab) ? call('openLabDropped', { lab, file: dropped }) : call('openDropped', dropped)),
  )
}

function withdrawOffer(documentId: string): void {
  useShell.setState(({ library }) => ({
    library: { ...library, offers: library.offers.filter((offer) => offer.documentId !== documentId) },
  }))
}

export async function restoreOffer(documentId: string): Promise<void> {
  const outcome = await call('restore', documentId)
  if (outcome.kind !== 'map' && outcome.kind !== 'lab') return openFrom(outcome)
  const showing = outcome.kind === 'lab' ? showLab(outcome, false) : showOpened(outcome, { saved: null })
  if (await showing) withdrawOffer(documentId)
}

export function discardOffer(documentId: string): void {
  withdrawOffer(documentId)
  void call('dropRecovery', documentId)
}

function showDraft(draft: Draft, kind: 'edit' | 'manual', details?: Partial<MapDocument>): Promise<boolean> {
  return show(documentOf({ draft, attempt: NO_ATTEMPT }, details), kind)
}

export function newMap(size: Size): Promise<boolean> {
  return showDraft(starterDraft(size), 'edit')
}

export function openLevel({ id, draft }: BuiltInLevel): Promise<boolean> {
  const name = t('map.copyOf', { name: t(`level.${id}`) })
  return showDraft({ ...draft, name }, 'manual', { levelId: id, hidesRoutes: true })
}

/** A name that the app gave makes way for the next; one that the user typed stays. */
let lastRandomName = ''

/** In the editor a random map is an edit like any other, and can be undone. Elsewhere it is a new map to play. */
export async function randomMap(recipe: Recipe): Promise<void> {
  const generated = await call('generate', recipe)
  const name = t('random.name', { seed: recipe.seed, difficulty: t(`difficulty.${recipe.difficulty}`) })
  if (useShell.getState().screen !== 'map' || usePlay.getState().mode.kind !== 'edit') {
    if (await showDraft({ ...generated, name }, 'manual')) lastRandomName = name
    return
  }
  const { name: old, author, note, exercise, otherKeys } = useDocument.getState().history.draft
  commit({
    ...generated,
    name: old && old !== lastRandomName ? old : name,
    author,
    note,
    exercise,
    otherKeys,
  })
  lastRandomName = name
}
