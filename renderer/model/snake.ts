import { createStore } from 'zustand'
import type { Point, Size } from '../../core/map/geometry'
import { DEFAULT_FILL_SIZE, type PilotName } from '../../core/terms/snake'
import type { Bridge } from '../platform/bridge'
import { freshProvenance } from './keeper'
import { LabModel } from './lab'

/** Steps a second. At `byKey` the snake moves only when a key is pressed. */
export const PACES = { byKey: 0, slow: 3, normal: 6, fast: 11 }

/** How Snake is being played. Only the obstacles are saved, so changing these is never unsaved work. */
export interface SnakeOptions {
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

export class SnakeModel extends LabModel<'snake'> {
  readonly options = createStore<SnakeOptions>(() => ({
    mode: 'play',
    kind: 'classic',
    size: DEFAULT_FILL_SIZE,
    seed: 1,
    firstSeed: 1,
    pilot: 'best',
    pace: 'normal',
    games: 10,
  }))

  constructor(bridge: Bridge, obstacles: readonly Point[] = [], provenance = freshProvenance()) {
    super(bridge, 'snake', obstacles, provenance)
  }
}
