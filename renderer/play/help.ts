// A run is assisted if a hint, a best route or the heat map was shown before it finished.
import { useEffect } from 'react'
import { useDocument, type MapDocument } from '../document/store'
import { player } from './runs'

/**
 * The puzzles on which help was shown, until Restart. This outlasts a finish and an edit, so that undoing either
 * after a look at the best route does not give a clean run.
 */
const helped = new Set<string>()

function puzzleIn({ id, history }: MapDocument = useDocument.getState()): string {
  return `${id} ${history.revision.puzzle}`
}

export function sawHelp(): boolean {
  return helped.has(puzzleIn())
}

export function markIfHelped(): void {
  const record = player.store.getState()?.record
  if (sawHelp() && record && !record.assisted && !record.reached) void player.send({ kind: 'assist' })
}

export function noteHelp(): void {
  helped.add(puzzleIn())
  markIfHelped()
}

export function forgetHelp(): void {
  helped.delete(puzzleIn())
}

export function useHelpShown(isShown: boolean): void {
  const puzzle = useDocument(puzzleIn)
  useEffect(() => {
    if (isShown) noteHelp()
  }, [isShown, puzzle])
}
