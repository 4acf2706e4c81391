import { app, clipboard, dialog } from 'electron'
import { languageOf } from '../../core/text/translate'
import type { Desktop } from './desktop'
import type { MainWindow } from './window'

/** `onPanel` hears when an Open or Save panel comes and goes. */
export function nativeDesktop(window: MainWindow, onPanel: (isShown: boolean) => void): Desktop {
  const inPanel = async <Answer>(show: () => Promise<Answer>): Promise<Answer> => {
    onPanel(true)
    try {
      return await show()
    } finally {
      onPanel(false)
    }
  }
  return {
    folder: (name) => app.getPath(name),
    // Chromium's own switch comes first, since only Linux takes its language from the environment.
    systemLanguage: () =>
      languageOf(
        app.commandLine.getSwitchValue('lang') ||
          (app.getPreferredSystemLanguages().at(0) ?? app.getLocale()),
      ),
    async chooseToOpen(options) {
      const { canceled, filePaths } = await inPanel(() => dialog.showOpenDialog(window.parent(), options))
      return canceled ? [] : filePaths
    },
    async chooseToSave(options) {
      const { canceled, filePath } = await inPanel(() => dialog.showSaveDialog(window.parent(), options))
      return (!canceled && filePath) || null
    },
    ask: async (options) => (await dialog.showMessageBox(window.parent(), options)).response,
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
    send: (name, event) => window.send(name, event),
  }
}
