import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import type { MessageKey } from '../../core/text/translate'
import { changeSettings, settings, t } from '../stores/settings'
import { mainWindow } from '../window'

/** Each is also the file's extension. */
export type FileType = 'tank' | 'png' | 'csv' | 'txt'

function parent(): BrowserWindow {
  const window = mainWindow()
  if (!window) throw new Error('the window has closed')
  return window
}

function lastFolder(): string {
  return settings().folder ?? app.getPath('documents')
}

function remembered(path: string | undefined): string | null {
  if (path) changeSettings({ folder: dirname(path) })
  return path || null
}

async function chooseToOpen(
  title: MessageKey,
  property: 'openFile' | 'openDirectory',
  filters?: FileFilter[],
): Promise<string | null> {
  const options = { title: t(title), buttonLabel: t('dialog.openButton'), defaultPath: lastFolder(), filters }
  const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
    ...options,
    properties: [property],
  })
  return remembered(canceled ? undefined : filePaths[0])
}

export function chooseFile(): Promise<string | null> {
  return chooseToOpen('dialog.openTitle', 'openFile', [
    { name: t('fileType.readable'), extensions: ['tank', 'txt', 'csv', 'tsv', 'map', 'in'] },
    { name: t('fileType.any'), extensions: ['*'] },
  ])
}

export function chooseFolder(): Promise<string | null> {
  return chooseToOpen('dialog.gradeTitle', 'openDirectory')
}

/** A map's name made fit to be a file's name on every system. */
function safeFileName(name: string): string {
  const cleaned = Array.from(name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' '))
    .slice(0, 60)
    .join('')
  const stem = cleaned.replace(/^[\s.]+|[\s.]+$/g, '') || 'map'
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? `_${stem}` : stem
}

export async function chooseSavePath(
  type: FileType,
  suggestion: string,
  folder = lastFolder(),
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
    title: t('dialog.saveTitle'),
    buttonLabel: t('answer.save'),
    defaultPath: join(folder, `${safeFileName(suggestion)}.${type}`),
    filters: [{ name: t(`fileType.${type}`), extensions: [type] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return remembered(canceled ? undefined : filePath)
}

/** The first answer is the default, and Escape chooses `cancel`. */
export async function ask<const Answer extends 'save' | 'discard' | 'overwrite' | 'saveAs'>(
  question: 'unsaved' | 'changed' | 'exists',
  name: string,
  answers: Answer[],
): Promise<Answer | 'cancel'> {
  const all = [...answers, 'cancel' as const]
  const { response } = await dialog.showMessageBox(parent(), {
    type: 'warning',
    title: t('app.name'),
    message: t(`dialog.${question}`, { name }),
    detail: t(`dialog.${question}Detail`),
    buttons: all.map((answer) => t(`answer.${answer}`)),
    defaultId: 0,
    cancelId: answers.length,
    noLink: true,
  })
  return all[response]
}

export function askUnsaved(name: string): Promise<'save' | 'discard' | 'cancel'> {
  return ask('unsaved', name, ['save', 'discard'])
}
