// A run is assisted if a hint, a best route or the heat map was shown before it finished.
import { useEffect } from 'react'
import { useStore } from 'zustand'
import { player } from './runs'

/** Outlasts the finish, so that undoing after a look at the best route does not give a clean run. */
let sawHelp = false

export function markIfHelped(): void {
  const record = player.store.getState()?.record
  if (sawHelp && record && !record.assisted && !record.reached) void player.send({ kind: 'assist' })
}

export function noteHelp(): void {
  sawHelp = true
  markIfHelped()
}

export function forgetHelp(): void {
  sawHelp = false
}

export function useHelpShown(isShown: boolean): void {
  const runId = useStore(player.store, (run) => run?.runId)
  useEffect(() => {
    if (isShown) noteHelp()
  }, [isShown, runId])
}
