import { prettifyError } from 'zod'
import { fail, ok } from '../../core/result'
import { Cancelled } from '../jobs/messages'
import type { Answer, CallName, Handlers, ReplyOf } from './contract'
import { PAYLOADS } from './payloads'

/** Failures go back as values, since a thrown error loses all but its message on the way. */
export async function answer<Name extends CallName>(
  handlers: Handlers,
  name: Name,
  payload: unknown,
): Answer<Name> {
  const request = PAYLOADS[name].safeParse(payload)
  if (!request.success) return fail({ code: 'bad-payload', detail: prettifyError(request.error) })
  try {
    return ok(((await handlers[name](request.data)) ?? null) as ReplyOf<Name>)
  } catch (error) {
    return fail({ code: error instanceof Cancelled ? 'cancelled' : 'internal', detail: String(error) })
  }
}
