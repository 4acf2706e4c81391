import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_NAMES, EVENT_NAMES } from './ipc/contract'

/** Anything but a file goes on as null, for the main process to refuse. */
const pathOf = (file: unknown): string | null => (file instanceof File ? webUtils.getPathForFile(file) : null)

function caller(name: string): (request: unknown) => Promise<unknown> {
  if (name === 'openDropped' || name === 'dropForClass') {
    return (request) => {
      const { files, shown } = Object(request) as Record<string, unknown>
      return ipcRenderer.invoke(name, { paths: Array.isArray(files) ? files.map(pathOf) : null, shown })
    }
  }
  return (request) => ipcRenderer.invoke(name, request)
}

function subscriber(name: string): (listener: (event: unknown) => void) => () => void {
  return (listener) => {
    const forward = (_source: unknown, event: unknown): void => listener(event)
    ipcRenderer.on(name, forward)
    return () => void ipcRenderer.off(name, forward)
  }
}

contextBridge.exposeInMainWorld('tankwar', {
  calls: Object.fromEntries(CALL_NAMES.map((name) => [name, caller(name)])),
  on: Object.fromEntries(EVENT_NAMES.map((name) => [name, subscriber(name)])),
})
