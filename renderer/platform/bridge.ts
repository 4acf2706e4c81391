import type { CallName, Events, Exposed, ReplyOf } from '../../electron/ipc/contract'

declare global {
  var tankwar: Exposed
}

export type Request<Name extends CallName> = Parameters<Exposed['calls'][Name]>[0]

/** A newer request of the same kind took this one's place. Whoever awaited it simply stops. */
export class Superseded extends Error {}

/** The way to the main process. A model is given one, so that a test can give it another. */
export interface Bridge {
  call<Name extends CallName>(this: void, name: Name, request: Request<Name>): Promise<ReplyOf<Name>>
  /** Returns the way to stop listening. */
  on<Name extends keyof Events>(this: void, name: Name, listener: (event: Events[Name]) => void): () => void
}

export function bridgeTo(exposed: () => Exposed): Bridge {
  return {
    async call(name, request) {
      const answer = await exposed().calls[name](request as never)
      if (answer.ok) return answer.value
      throw answer.error.code === 'cancelled'
        ? new Superseded()
        : new Error(`${name}: ${answer.error.detail}`)
    },
    on: (name, listener) => exposed().on[name](listener),
  }
}

export const PAGE_BRIDGE: Bridge = bridgeTo(() => globalThis.tankwar)
export const { call, on } = PAGE_BRIDGE
