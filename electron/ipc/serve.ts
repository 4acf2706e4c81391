import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { fail } from '../../core/result'
import { APP_URL } from '../desktop/security'
import type { MainWindow } from '../desktop/window'
import { answer } from './answer'
import { CALL_NAMES, type Handlers } from './contract'

function isOurPage(window: MainWindow, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    sender === window.current?.webContents && senderFrame === sender.mainFrame && senderFrame.url === APP_URL
  )
}

export function serve(window: MainWindow, handlers: Handlers): void {
  for (const name of CALL_NAMES) {
    ipcMain.handle(name, (event, payload: unknown) =>
      isOurPage(window, event) ? answer(handlers, name, payload) : fail({ code: 'bad-sender', detail: name }),
    )
  }
}
