import type { Damage } from '../../core/map/damage'
import type { Board } from '../../core/map/draft'
import { GROUND, TILES } from '../../core/map/tiles'
import type { Palette } from '../art/palette'
import { pixelOf, putRows } from './cell-image'
import { createCanvas } from './view'

interface Overview {
  readonly canvas: HTMLCanvasElement
  readonly board: Board
  readonly damage: Damage
  readonly palette: Palette
}

let last: Overview | undefined

function rowDiffers({ board, damage }: Overview, other: Overview, y: number): boolean {
  if (damage[y] !== other.damage[y]) return true
  if (board.tiles === other.board.tiles) return false
  const [mine, theirs] = [board.tiles, other.board.tiles]
  for (let i = y * board.width, end = i + board.width; i < end; i++) if (mine[i] !== theirs[i]) return true
  return false
}

/** The terrain at a pixel per cell. The last one is kept, and only the rows that differ are drawn again. */
export function overviewOf(board: Board, damage: Damage, palette: Palette): HTMLCanvasElement {
  const { width, height, tiles } = board
  const old =
    last?.board.width === width && last.board.height === height && last.palette === palette ? last : undefined
  const next = { canvas: old?.canvas ?? createCanvas(board), board, damage, palette }
  let [from, to] = [0, height]
  while (old && from < to && !rowDiffers(old, next, from)) from++
  while (old && from < to && !rowDiffers(old, next, to - 1)) to--

  const colours = [palette.ground, '#c05a35', '#aab5c3', palette.water, '#5c606a'].map(pixelOf)
  const pixelAt = (index: number): number => {
    const hits = damage.length > 0 ? damage[Math.floor(index / width)]?.[index % width] : 0
    return colours[hits && hits === TILES[tiles[index]].hits ? GROUND : tiles[index]]
  }
  if (from < to) putRows(next.canvas, from, to, pixelAt)
  last = next
  return next.canvas
}
