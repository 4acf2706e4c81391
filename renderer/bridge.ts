import type { Bridge, CallName, ReplyOf } from '../electron/ipc/contract'

declare global {
  interface Window {
    tankwar: Bridge
  }
}

export const { on } = window.tankwar
export type Request<Name extends CallName> = Parameters<Bridge['calls'][Name]>[0]

/** A newer request of the same kind took this one's place. Whoever awaited it simply stops. */
export class Superseded extends Error {}

export async function call<Name extends CallName>(
  name: Name,
  request: Request<Name>,
): Promise<ReplyOf<Name>> {
  const answer = await window.tankwar.calls[name](request as never)
  if (answer.ok) return answer.value
  throw answer.error.code === 'cancelled' ? new Superseded() : new Error(`${name}: ${answer.error.detail}`)
}
