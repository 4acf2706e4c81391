// How Snake is being played. Only the obstacles are saved, so changing these is never unsaved work.
import { create } from 'zustand'
import type { Size } from '../../../core/map/geometry'
import { DEFAULT_FILL_SIZE, type PilotName } from '../../../core/terms/snake'
import { DOCUMENTS } from '../documents'

/** Steps a second. At `byKey` the snake moves only when a key is pressed. */
export const PACES = { byKey: 0, slow: 3, normal: 6, fast: 11 }

interface Options {
  mode: 'edit' | 'play' | 'watch' | 'compare'
  kind: 'classic' | 'fill'
  size: Size
  seed: number
  /** Apart from `seed`, so that watching one game of a comparison leaves the comparison as it is. */
  firstSeed: number
  pilot: PilotName
  pace: keyof typeof PACES
  games: number
}

export const useOptions = create<Options>(() => ({
  mode: 'play',
  kind: 'classic',
  size: DEFAULT_FILL_SIZE,
  seed: 1,
  firstSeed: 1,
  pilot: 'best',
  pace: 'normal',
  games: 10,
}))

export function setOptions(changes: Partial<Options>): void {
  useOptions.setState(changes)
}

// Obstacles that have just been opened show only in the classic game.
DOCUMENTS.snake.store.subscribe(({ id }, before) => id !== before.id && setOptions({ kind: 'classic' }))
