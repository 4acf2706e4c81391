import { resolve } from 'node:path'
import { app } from 'electron'
import { finishWrites } from '../host/write'
import { HANDLERS } from './ipc/handlers'
import { serve } from './ipc/serve'
import { warmUp } from './jobs/pool'
import { requestOpen } from './launch'
import { builtInLevels } from './levels'
import { refreshMenu } from './menu'
import { secureBeforeReady, secureSession } from './security'
import { changeSettings, onSettings, settings } from './stores/settings'
import { mainWindow, openWindow } from './window'

const WARM_UP_DELAY_MS = 1000

/** Run from a checkout, the first argument that is not a switch is the app's own folder. */
function fileArgument(): string | undefined {
  const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const file = named.at(process.defaultApp ? 1 : 0)
  return file && resolve(file)
}

function showWindow(): void {
  const window = mainWindow()
  if (!window) return openWindow(settings().placement, (placement) => changeSettings({ placement }))
  if (window.isMinimized()) window.restore()
  window.focus()
}

function openFromOutside(file: unknown): void {
  if (typeof file === 'string') requestOpen(file)
  if (app.isReady()) showWindow()
}

function run(file: string | undefined): void {
  secureBeforeReady()
  if (file) requestOpen(file)
  app.on('second-instance', (_event, _argv, _folder, data) =>
    openFromOutside((data as { file?: unknown } | null)?.file),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFromOutside(path)
  })
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void finishWrites().then(() => app.exit())
  })
  app.once('ready', () => {
    secureSession()
    serve(HANDLERS)
    onSettings(refreshMenu)
    showWindow()
    // The levels are solved while the page loads, and the worker starts once the page is up.
    setImmediate(builtInLevels)
    setTimeout(warmUp, WARM_UP_DELAY_MS)
  })
}

const file = fileArgument()
if (app.requestSingleInstanceLock({ file })) run(file)
else app.quit()
