import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_NAMES, EVENT_NAMES } from './ipc/contract'

function caller(name: string): (request: unknown) => Promise<unknown> {
  if (name === 'openDropped') return (file) => ipcRenderer.invoke(name, webUtils.getPathForFile(file as File))
  if (name === 'openLabDropped') {
    return (request) => {
      const { lab, file } = request as { lab: unknown; file: File }
      return ipcRenderer.invoke(name, { lab, path: webUtils.getPathForFile(file) })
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
