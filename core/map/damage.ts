import type { Point, Size } from './geometry'

/** Hits taken by each cell. Rows are shared between states, so a shot copies one row and not the board. */
export type Damage = readonly (Uint8Array | undefined)[]

export const NO_DAMAGE: Damage = []

export function hitsAt(damage: Damage, { x, y }: Point): number {
  return damage[y]?.[x] ?? 0
}

export function withHit(damage: Damage, board: Size, { x, y }: Point): Damage {
  const rows = damage.slice()
  const row = damage[y]?.slice() ?? new Uint8Array(board.width)
  row[x]++
  rows[y] = row
  return rows
}

export function forEachDamaged(damage: Damage, visit: (cell: Point, hits: number) => void): void {
  damage.forEach((row, y) => {
    if (!row) return
    for (let x = 0; x < row.length; x++) if (row[x] > 0) visit({ x, y }, row[x])
  })
}
