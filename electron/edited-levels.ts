// Copying a million tiles to this process would cost half a frame at every stroke, so the page sends what changed.
import type { Level } from '../core/map/draft'
import type { Handlers } from './ipc/contract'
import { level as soundLevel } from './ipc/schemas'

export function editedLevelHandlers(solve: Handlers['solve']): Pick<Handlers, 'solveEdited'> {
  let last: { id: string; tiles: Level['tiles'] } | undefined
  return {
    solveEdited({ id, base, from, level: edited }) {
      if (base !== null && base !== last?.id) return null
      const tiles = base !== null && last ? last.tiles.slice() : edited.tiles
      if (base !== null) tiles.set(edited.tiles, from)
      const level = soundLevel.parse({ ...edited, tiles })
      last = { id, tiles }
      return solve(level)
    },
  }
}
