import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import icon from '../assets/icon.png?asset'
import type { Events, Status } from './ipc/contract'
import { APP_URL } from './security'

export interface Placement extends Rectangle {
  maximized: boolean
}

/** A page that dies this soon after being revived would only die again. */
const LEAST_LIFE_MS = 1000

let window: BrowserWindow | undefined
let status: Status | undefined
let interrupted: string | null = null
let mayClose = false
let isHung = false
let isQuitting = false

export function mainWindow(): BrowserWindow | undefined {
  return window
}

export function send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
  if (window && !window.webContents.isCrashed()) window.webContents.send(name, event)
}

export function setStatus(next: Status): void {
  status = next
  window?.setTitle(next.title)
  window?.setDocumentEdited(next.unsaved)
}

/** Whether a page is up and hearing events. */
export function isListening(): boolean {
  return status !== undefined
}

export function takeInterrupted(): string | null {
  const documentId = interrupted
  interrupted = null
  return documentId
}

export function answerClose(agreed: boolean): void {
  mayClose = agreed
  if (!agreed) isQuitting = false
  else if (isQuitting) app.quit()
  else window?.close()
}

/** A screen that has been unplugged must not take the window with it. */
function visiblePart(placement: Placement | null): Partial<Rectangle> {
  const area = (placement ? screen.getDisplayMatching(placement) : screen.getPrimaryDisplay()).workArea
  const width = Math.min(placement?.width ?? 1280, area.width)
  const height = Math.min(placement?.height ?? 860, area.height)
  if (!placement) return { width, height }
  const x = Math.max(area.x, Math.min(placement.x, area.x + area.width - width))
  return { x, y: Math.max(area.y, Math.min(placement.y, area.y + area.height - height)), width, height }
}

function reviveWhenItDies(opened: BrowserWindow): void {
  let revivedAt = 0
  opened.webContents.on('render-process-gone', (_event, { reason }) => {
    if (status?.unsaved) interrupted = status.documentId
    status = undefined
    if (reason === 'clean-exit') return
    const delay = Date.now() - revivedAt < LEAST_LIFE_MS ? 5 * LEAST_LIFE_MS : 0
    revivedAt = Date.now() + delay
    setTimeout(() => opened.isDestroyed() || opened.webContents.reload(), delay)
  })
}

export function openWindow(placement: Placement | null, remember: (placement: Placement) => void): void {
  const opened = new BrowserWindow({
    ...visiblePart(placement),
    minWidth: 1024,
    minHeight: 640,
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
  window = opened
  mayClose = false
  if (placement?.maximized) opened.maximize()

  opened.on('page-title-updated', (event) => event.preventDefault())
  opened.on('unresponsive', () => (isHung = true))
  opened.on('responsive', () => (isHung = false))
  opened.on('close', (event) => {
    remember({ ...opened.getNormalBounds(), maximized: opened.isMaximized() })
    // A hung page cannot ask, and its recovery file keeps the work.
    if (mayClose || isHung || !status?.unsaved) return
    event.preventDefault()
    send('closeRequested', null)
  })
  opened.on('closed', () => {
    window = undefined
    status = undefined
  })
  reviveWhenItDies(opened)
  void opened.loadURL(APP_URL).catch((error: unknown) => console.error(error))
}

app.on('before-quit', () => (isQuitting = true))
