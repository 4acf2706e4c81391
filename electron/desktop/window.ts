import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import type { Events } from '../ipc/contract'
import type { Interruption, Status } from '../ipc/values'
import { APP_URL } from './security'
import icon from '../../assets/icon.png?asset'

export interface Placement extends Rectangle {
  maximized: boolean
}

/** A page that dies this soon after being revived would only die again. */
const LEAST_LIFE_MS = 1000
/** With its frame, so that it fits 1366×768 at 125% and 1920×1080 at 175%. */
const LEAST_SIZE = { width: 1024, height: 540 }

/** A screen that has been unplugged must not take the window with it. */
function boundsFor(placement: Placement | null): Electron.BrowserWindowConstructorOptions {
  const area = (placement ? screen.getDisplayMatching(placement) : screen.getPrimaryDisplay()).workArea
  const size = {
    width: Math.min(placement?.width ?? 1280, area.width),
    height: Math.min(placement?.height ?? 860, area.height),
    minWidth: Math.min(LEAST_SIZE.width, area.width),
    minHeight: Math.min(LEAST_SIZE.height, area.height),
  }
  if (!placement) return size
  const x = Math.max(area.x, Math.min(placement.x, area.x + area.width - size.width))
  return { ...size, x, y: Math.max(area.y, Math.min(placement.y, area.y + area.height - size.height)) }
}

export class MainWindow {
  current?: BrowserWindow
  isQuitting = false
  private status?: Status
  private interrupted: Interruption | null = null
  private mayClose = false
  private isHung = false

  parent(): BrowserWindow {
    if (!this.current) throw new Error('the window has closed')
    return this.current
  }

  send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (this.current && !this.current.webContents.isCrashed()) this.current.webContents.send(name, event)
  }

  setStatus(status: Status): void {
    this.status = status
    this.current?.setTitle(status.title)
    this.current?.setDocumentEdited(status.unsavedId !== null)
  }

  /** Whether a page is up and hearing events. */
  isListening(): boolean {
    return this.status !== undefined
  }

  takeInterrupted(): Interruption | null {
    const { interrupted } = this
    this.interrupted = null
    return interrupted
  }

  answerClose(agreed: boolean): void {
    this.mayClose = agreed
    if (!agreed) this.isQuitting = false
    else if (this.isQuitting) app.quit()
    else this.current?.close()
  }

  open(placement: Placement | null, remember: (placement: Placement) => void): void {
    const opened = new BrowserWindow({
      ...boundsFor(placement),
      title: app.name,
      icon,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151b' : '#eef0f4',
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/preload.cjs'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    this.current = opened
    this.mayClose = false
    if (placement?.maximized) opened.maximize()

    opened.on('page-title-updated', (event) => event.preventDefault())
    opened.on('unresponsive', () => (this.isHung = true))
    opened.on('responsive', () => (this.isHung = false))
    opened.on('close', (event) => {
      remember({ ...opened.getNormalBounds(), maximized: opened.isMaximized() })
      // A hung page cannot ask, and its recovery file keeps the work.
      if (this.mayClose || this.isHung || !this.status?.unsavedId) return
      event.preventDefault()
      this.send('closeRequested', null)
    })
    opened.on('closed', () => (this.current = this.status = undefined))
    this.reviveWhenItDies(opened)
    void opened.loadURL(APP_URL).catch((error: unknown) => console.error(error))
  }

  reload(): void {
    this.forgetPage()
    this.current?.webContents.reload()
  }

  /** The next page is told what this one was doing. */
  private forgetPage(): void {
    if (this.status) this.interrupted = { unsavedId: this.status.unsavedId, isDriving: this.status.isDriving }
    this.status = undefined
  }

  private reviveWhenItDies(opened: BrowserWindow): void {
    let revivedAt = 0
    opened.webContents.on('render-process-gone', (_event, { reason }) => {
      this.forgetPage()
      if (reason === 'clean-exit') return
      const delay = Date.now() - revivedAt < LEAST_LIFE_MS ? 5 * LEAST_LIFE_MS : 0
      revivedAt = Date.now() + delay
      setTimeout(() => opened.isDestroyed() || opened.webContents.reload(), delay)
    })
  }
}
