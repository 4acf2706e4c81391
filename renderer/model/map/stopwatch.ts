import { createStore } from 'zustand'

/** Time spent driving a run. */
export class Stopwatch {
  /** `since` is null while it is not running. */
  readonly store = createStore<{ banked: number; since: number | null }>(() => ({ banked: 0, since: null }))

  get seconds(): number {
    const { banked, since } = this.store.getState()
    return banked + (since === null ? 0 : (performance.now() - since) / 1000)
  }

  run(): void {
    if (this.store.getState().since === null) this.store.setState({ since: performance.now() })
  }

  pause(): void {
    this.set(this.seconds)
  }

  /** It stands there until it is run again. */
  set(seconds: number): void {
    this.store.setState({ banked: seconds, since: null })
  }
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}
