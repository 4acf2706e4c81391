import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { prettifyError } from 'zod'
import { fail, ok } from '../../core/result'
import { Cancelled } from '../jobs/messages'
import { APP_URL } from '../security'
import { mainWindow } from '../window'
import { CALL_NAMES, type Answer, type CallName, type ReplyOf, type RequestOf } from './contract'
import { PAYLOADS } from './payloads'

type Reply<Name extends CallName> = null extends ReplyOf<Name> ? ReplyOf<Name> | void : ReplyOf<Name>

export type Handlers = {
  [Name in CallName]: (request: RequestOf<Name>) => Reply<Name> | Promise<Reply<Name>>
}

function isOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    sender === mainWindow()?.webContents && senderFrame === sender.mainFrame && senderFrame.url === APP_URL
  )
}

/** Failures go back as values, since a thrown error loses all but its message on the way. */
async function answer<Name extends CallName>(handlers: Handlers, name: Name, payload: unknown): Answer<Name> {
  const request = PAYLOADS[name].safeParse(payload)
  if (!request.success) return fail({ code: 'bad-payload', detail: prettifyError(request.error) })
  try {
    return ok(((await handlers[name](request.data)) ?? null) as ReplyOf<Name>)
  } catch (error) {
    return fail({ code: error instanceof Cancelled ? 'cancelled' : 'internal', detail: String(error) })
  }
}

export function serve(handlers: Handlers): void {
  for (const name of CALL_NAMES) {
    ipcMain.handle(name, (event, payload: unknown) =>
      isOurPage(event) ? answer(handlers, name, payload) : fail({ code: 'bad-sender', detail: name }),
    )
  }
}
