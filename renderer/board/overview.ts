import { flatColours } from '../../core/figure/art/cell'
import type { Landscape } from '../../core/figure/art/landscapes'
import { rgbOf } from '../../core/figure/inks'
import { changedRows, type Terrain } from '../../core/map/difference'
import { sameSize } from '../../core/map/geometry'
import { GROUND, TILES } from '../../core/map/tiles'
import type { Palette } from '../art/palette'
import { putRows, rgba } from './cell-image'
import { createCanvas } from './view'

interface Overview extends Terrain {
  readonly canvas: HTMLCanvasElement
  readonly landscape: Landscape
  readonly palette: Palette
}

let last: Overview | undefined

/** The terrain at a pixel per cell. The last one is kept, and only the rows that differ are drawn again. */
export function overviewOf(
  { board, damage }: Terrain,
  landscape: Landscape,
  palette: Palette,
): HTMLCanvasElement {
  const { width, height, tiles } = board
  const old =
    last?.palette === palette && last.landscape === landscape && sameSize(last.board, board)
      ? last
      : undefined
  const next = { canvas: old?.canvas ?? createCanvas(board), board, damage, landscape, palette }
  const rows = old ? changedRows(old, next) : { from: 0, until: height }

  const named = flatColours(landscape)
  const colours = TILES.map(({ name }) => rgba(...rgbOf(named[name])))
  const pixelAt = (index: number): number => {
    const hits = damage.length > 0 ? damage[Math.floor(index / width)]?.[index % width] : 0
    return colours[hits && hits === TILES[tiles[index]].hits ? GROUND : tiles[index]]
  }
  if (rows) putRows(next.canvas, rows.from, rows.until, pixelAt)
  last = next
  return next.canvas
}
