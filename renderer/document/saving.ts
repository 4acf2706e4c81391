import { NO_ATTEMPT, type MapFile } from '../../core/map/attempt'
import { call } from '../bridge'
import { whenSolved } from '../play/solve'
import { guard } from '../shell/guard'
import { notify } from '../shell/notices'
import { createQueue } from '../shell/queue'
import { reportSave } from '../shell/saving'
import { setPreferences, t, useShell } from '../shell/store'
import {
  attemptIn,
  fileOf,
  hasUnsavedEdits,
  isUnsaved,
  settledDocument,
  shownDraft,
  titleOf,
  useDocument,
} from './store'

const inTurn = createQueue()

async function saveNow(how: 'save' | 'saveAs'): Promise<boolean> {
  const document = settledDocument()
  const file = fileOf(document)
  const outcome = await call('save', { documentId: document.id, file, how, suggestion: titleOf(t, document) })
  if (!reportSave(outcome)) return false
  // Only the revision that was written counts as saved, whatever has been painted since.
  const saved = { revision: document.history.revision.id, attempt: file.attempt }
  if (useDocument.getState().id === document.id) useDocument.setState({ fileName: outcome.fileName, saved })
  return true
}

/** One at a time, or a second save would take the first one's file for somebody else's change. */
export function save(how: 'save' | 'saveAs'): Promise<boolean> {
  return inTurn(() => saveNow(how))
}

/** A name for a file made from this map, such as "ford - exercise". */
export function suggestionWith(suffix: string): string {
  const document = useDocument.getState()
  const stem = document.fileName?.replace(/\.[^.]*$/, '') ?? titleOf(t, document)
  return suffix ? `${stem} - ${suffix}` : stem
}

async function saveCopy(file: MapFile, suffix: string): Promise<boolean> {
  const documentId = useDocument.getState().id
  return reportSave(await call('save', { documentId, file, how: 'copy', suggestion: suggestionWith(suffix) }))
}

export async function exportExercise(): Promise<void> {
  const { draft } = settledDocument().history
  const file = { draft: { ...draft, exercise: true }, attempt: NO_ATTEMPT }
  if ((await saveCopy(file, t('map.exerciseSuffix'))) && !(await whenSolved())) {
    notify({ topic: 'file', isError: true, text: t('notice.exerciseWithoutRoute') })
  }
}

export async function saveRunAs(author: string): Promise<boolean> {
  const document = settledDocument()
  const { draft, attempt } = fileOf(document)
  setPreferences({ author })
  if (!(await saveCopy({ draft: { ...draft, author }, attempt }, author))) return false
  const handedIn = { revision: document.history.revision.id, attempt }
  if (useDocument.getState().id === document.id) useDocument.setState({ handedIn })
  return true
}

/** When all that is at stake is a student's run, it goes into a file of its own and not into the handout. */
function saveOnLeaving(): Promise<boolean> {
  const document = settledDocument()
  const isOnlyRun =
    document.history.draft.exercise && !hasUnsavedEdits(document) && attemptIn(document).actions !== ''
  return isOnlyRun ? saveRunAs(useShell.getState().preferences.author) : save('save')
}

export const mapGuard = guard({
  subscribe: useDocument.subscribe,
  documentId: () => useDocument.getState().id,
  title: () => useDocument.getState().fileName ?? titleOf(t, useDocument.getState()),
  isUnsaved: () => isUnsaved(useDocument.getState()),
  save: saveOnLeaving,
  keepRecovery() {
    const document = useDocument.getState()
    const file = document.preview ? { draft: shownDraft(document), attempt: NO_ATTEMPT } : fileOf(document)
    return call('keepRecovery', { documentId: document.id, title: titleOf(t, document), file })
  },
})
