import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import type { OpenDialogOptions } from 'electron'
import { safeFileName } from '../../core/text/file-name'
import type { MessageKey } from '../../core/text/translate'
import type { Desktop } from '../desktop/desktop'
import type { Settings } from '../stores/settings'

/** Each is also the file's extension. */
export type FileType = 'tank' | 'tanks' | 'png' | 'svg' | 'csv' | 'xlsx' | 'txt' | 'cpp' | 'py' | 'java'

export const READABLE_EXTENSIONS = ['tank', 'tanks', 'txt', 'csv', 'tsv', 'map', 'in', 'tmx', 'tmj']

export class Dialogs {
  constructor(
    private readonly desktop: Desktop,
    private readonly settings: Settings,
  ) {}

  /** Windows has no Documents folder to give when, say, it was redirected to a drive that is gone. */
  private systemFolder(name: 'maps' | 'documents' | 'home'): string | null {
    try {
      return this.desktop.folder(name)
    } catch {
      return null
    }
  }

  mapsFolder(): string {
    const usual = (): string =>
      this.systemFolder('maps') ?? join(this.systemFolder('home') ?? process.cwd(), 'Tank War')
    return this.settings.current.mapsFolder ?? usual()
  }

  startFolder(preferred?: string): string {
    const known = [preferred, this.settings.current.folder].find((folder) => folder && existsSync(folder))
    return known ?? this.systemFolder('documents') ?? this.systemFolder('home') ?? process.cwd()
  }

  private remembered(path: string | null | undefined): string | null {
    if (path) this.settings.change({ folder: dirname(path) })
    return path ?? null
  }

  async chooseToOpen(title: MessageKey, options: OpenDialogOptions): Promise<string[]> {
    const { t } = this.settings
    const words = { title: t(title), buttonLabel: t('dialog.openButton') }
    const paths = await this.desktop.chooseToOpen({ ...words, defaultPath: this.startFolder(), ...options })
    this.remembered(paths.at(0))
    return paths
  }

  chooseFiles(
    properties: OpenDialogOptions['properties'] = ['openFile', 'multiSelections'],
  ): Promise<string[]> {
    const { t } = this.settings
    const filters = [
      { name: t('fileType.readable'), extensions: READABLE_EXTENSIONS },
      { name: t('fileType.any'), extensions: ['*'] },
    ]
    return this.chooseToOpen('dialog.openTitle', { filters, properties })
  }

  async chooseFile(): Promise<string | null> {
    return (await this.chooseFiles(['openFile'])).at(0) ?? null
  }

  async chooseProgram(extensions: string[]): Promise<string | null> {
    const filters = [{ name: this.settings.t('fileType.source'), extensions }]
    return (
      (await this.chooseToOpen('dialog.programTitle', { properties: ['openFile'], filters })).at(0) ?? null
    )
  }

  async chooseFolder(): Promise<string | null> {
    return (await this.chooseToOpen('dialog.gradeTitle', { properties: ['openDirectory'] })).at(0) ?? null
  }

  async chooseMapsFolder(): Promise<string | null> {
    const defaultPath = this.startFolder(this.mapsFolder())
    return (
      (
        await this.chooseToOpen('files.folder', {
          defaultPath,
          properties: ['openDirectory', 'createDirectory'],
        })
      ).at(0) ?? null
    )
  }

  /** A path that ends in the type's extension, and that the user has agreed to replace if it exists. */
  async chooseTarget(type: FileType, suggestion: string, folder?: string): Promise<string | null> {
    const { t } = this.settings
    const typed = this.remembered(
      await this.desktop.chooseToSave({
        title: t('dialog.saveTitle'),
        buttonLabel: t('answer.save'),
        defaultPath: join(this.startFolder(folder), `${safeFileName(suggestion)}.${type}`),
        filters: [{ name: t(`fileType.${type}`), extensions: [type] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      }),
    )
    if (!typed || extname(typed).toLowerCase() === `.${type}` || (type === 'txt' && extname(typed)))
      return typed
    // The dialog asked about the name as it was typed, which is not the file that would be replaced.
    const path = `${typed}.${type}`
    return !existsSync(path) || (await this.ask('exists', basename(path), ['overwrite'])) === 'overwrite'
      ? path
      : null
  }

  /** The first answer is the default, and Escape chooses `cancel`. */
  async ask<const Answer extends 'save' | 'discard' | 'overwrite' | 'saveAs' | 'recreate'>(
    question: 'unsaved' | 'changed' | 'missing' | 'exists',
    name: string,
    answers: Answer[],
  ): Promise<Answer | 'cancel'> {
    const { t } = this.settings
    const all = [...answers, 'cancel' as const]
    const response = await this.desktop.ask({
      type: 'warning',
      title: t('app.name'),
      message: t(`dialog.${question}`, { name }),
      detail: t(`dialog.${question}Detail`),
      buttons: all.map((answer) => t(`answer.${answer}`)),
      defaultId: 0,
      cancelId: answers.length,
      noLink: true,
    })
    return all.at(response) ?? 'cancel'
  }
}
