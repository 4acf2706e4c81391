import { createStore } from 'zustand'
import type { Level } from '../../../core/map/draft'
import type { ReplyOf, RequestOf } from '../../../electron/ipc/contract'
import { Superseded, type Bridge } from '../../platform/bridge'
import type { Solve, Solving } from './solving'

export type ShownDesign = ReplyOf<'design'> & { readonly level: Level }

/** It lets the route be drawn first, and on a large map waits for the pointer to rest. */
const delayFor = ({ tiles }: Level): number => (tiles.length > 128 * 128 ? 300 : 40)

/** Null without a route, and with several stars, which neither the count nor the textbook searches handle. */
export function questionOf({ answer }: Solve): RequestOf<'design'> | null {
  if (answer?.solution.kind !== 'solved' || answer.level.stars.length > 1) return null
  return { level: answer.level, optimum: answer.solution.tally.cost }
}

/** Keeps the designer's figures in step with the best route. The last stay until the next come, so nothing blinks. */
export class Designing {
  readonly store = createStore<ShownDesign | null>(() => null)
  private timer?: ReturnType<typeof setTimeout>
  private asked: Level | null = null

  constructor(private readonly bridge: Bridge) {}

  /** Returns the way to stop. */
  follow({ store }: Solving): () => void {
    this.turnTo(questionOf(store.getState()))
    const unsubscribe = store.subscribe(
      (now, before) => now.answer !== before.answer && this.turnTo(questionOf(now)),
    )
    return () => {
      unsubscribe()
      this.turnTo(null)
    }
  }

  private turnTo(question: RequestOf<'design'> | null): void {
    clearTimeout(this.timer)
    if (this.asked) void this.bridge.call('cancel', 'design')
    this.asked = null
    if (question) this.timer = setTimeout(() => void this.ask(question), delayFor(question.level))
    else this.store.setState(null, true)
  }

  private async ask(question: RequestOf<'design'>): Promise<void> {
    const level = (this.asked = question.level)
    try {
      const design = await this.bridge.call('design', question)
      if (this.asked !== level) return
      this.asked = null
      this.store.setState({ ...design, level }, true)
    } catch (error) {
      if (!(error instanceof Superseded)) throw error
    }
  }
}
