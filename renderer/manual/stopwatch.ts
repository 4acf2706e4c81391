import { create } from 'zustand'

/** Time spent driving this run. `since` is null while it is not running. */
export const useStopwatch = create<{ banked: number; since: number | null }>(() => ({
  banked: 0,
  since: null,
}))

export function elapsedSeconds(): number {
  const { banked, since } = useStopwatch.getState()
  return (banked + (since === null ? 0 : performance.now() - since)) / 1000
}

export function runStopwatch(): void {
  if (useStopwatch.getState().since === null) useStopwatch.setState({ since: performance.now() })
}

export function pauseStopwatch(): void {
  useStopwatch.setState({ banked: 1000 * elapsedSeconds(), since: null })
}

export function resetStopwatch(): void {
  useStopwatch.setState({ banked: 0, since: null })
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}
