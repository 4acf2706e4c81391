import { app, clipboard } from 'electron'
import { parseActions } from '../../core/formats/actions'
import { formatMap, formatRegion } from '../../core/formats/write'
import { askUnsaved } from '../files/dialogs'
import { openCase, openDialog, openPath, openRecent, openText } from '../files/open'
import { reopen } from '../files/reopen'
import { saveDocument, saveExport } from '../files/save'
import { gradeFolder, saveGrades } from '../grading'
import { cancelJob, jobHandlers } from '../jobs/pool'
import { LAB_HANDLERS } from '../labs/handlers'
import { launch, library, openWaiting } from '../launch'
import { showStatus } from '../menu'
import { intend, start } from '../runs'
import { personalBest, recordFinish } from '../stores/bests'
import { dropRecovery, keepRecovery, restore } from '../stores/recovery'
import { changePreferences } from '../stores/settings'
import { answerClose, mainWindow, setStatus } from '../window'
import type { Handlers } from './serve'

export const HANDLERS: Handlers = {
  ...jobHandlers,
  cancel: cancelJob,

  startRun: start,
  intend,
  personalBest,
  recordFinish,

  openDialog,
  openRecent,
  openDropped: openPath,
  openText,
  openCase,
  reopen,
  save: ({ file, ...request }) =>
    saveDocument({ ...request, text: formatMap(file), type: 'tank', joinsRecent: true }),
  savePicture: ({ png, suggestion }) => saveExport(png, 'png', suggestion),
  askUnsaved,
  keepRecovery: ({ documentId, title, file }) => keepRecovery(documentId, title, formatMap(file)),
  dropRecovery,
  restore,

  readClipboard: () => clipboard.readText(),
  parseActions,
  copyText: (text) => clipboard.writeText(text),
  copyRegion: ({ clip, style }) => clipboard.writeText(formatRegion(clip, style)),
  editText: (command) => mainWindow()?.webContents[command](),

  gradeFolder,
  saveGrades,

  ...LAB_HANDLERS,

  launch,
  library,
  setPreferences: changePreferences,
  setStatus: (status) => {
    setStatus(status)
    showStatus(status)
    openWaiting()
  },
  requestQuit: () => app.quit(),
  answerClose,
}
