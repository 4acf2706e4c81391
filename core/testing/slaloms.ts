// Maps on which one shell saves a long way, so that bounds from a small surcharge on shells prune almost nothing.
import { emptyDraft, type Draft, type Level } from '../map/draft'
import { cellsAroundRect, indexOf } from '../map/geometry'
import { BRICK, GROUND, STEEL } from '../map/tiles'

export const SLALOM_KINDS = ['slalom', 'uneven', 'rings'] as const
export type SlalomKind = (typeof SLALOM_KINDS)[number]

/** Lines or rings of wall, each with one gap, on alternate sides. `uneven` shifts the gaps and has some steel. */
export function slalomMap(kind: SlalomKind, side: number, walls: number, ammo: number): Draft & Level {
  const map = emptyDraft({ width: side, height: side })
  const { tiles } = map
  const middle = side >> 1
  for (let i = 1; i <= walls; i++) {
    if (kind === 'rings') {
      const near = Math.floor((i * middle) / (walls + 1))
      const ring = { x: near, y: near, width: side - 2 * near, height: side - 2 * near }
      for (const cell of cellsAroundRect(ring)) tiles[indexOf(map, cell)] = BRICK
      tiles[indexOf(map, { x: middle, y: i % 2 ? side - 1 - near : near })] = GROUND
    } else {
      const start = Math.floor((i * side) / (walls + 1)) * side
      const inset = kind === 'uneven' ? (i * i * 37) % (side >> 2) : 0
      tiles.fill(kind === 'uneven' && i % 3 === 0 ? STEEL : BRICK, start, start + side)
      tiles[start + (i % 2 ? side - 1 - inset : inset)] = GROUND
    }
  }
  const star = kind === 'rings' ? { x: middle, y: middle } : { x: 0, y: side - 1 }
  return { ...map, ammo, tank: { x: 0, y: 0 }, stars: [star] }
}
