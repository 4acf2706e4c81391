import { shallow } from 'zustand/shallow'
import { cellDrawings, LEAST_TEXTURED_CELL } from '../../core/figure/art/cell'
import type { Drawing } from '../../core/figure/art/drawing'
import { tracksDrawing } from '../../core/figure/art/ground'
import { alternateGround, type Landscape } from '../../core/figure/art/landscapes'
import { NO_DAMAGE, type Damage } from '../../core/map/damage'
import { changedRows, type Span, type Terrain } from '../../core/map/difference'
import type { Board } from '../../core/map/draft'
import { isBattle, linesOfFire } from '../../core/map/enemies'
import { clamp, sameSize, type Rect, type Size } from '../../core/map/geometry'
import { draw, placed, type Pen } from '../art/pen'
import { imagePainter } from './cell-image'
import { fireDrawings, firePainter } from './fire'
import { drawFrame } from './frame'
import { overviewOf } from './overview'
import { spritesOf } from './sprites'
import { NO_TRACKS, type Tracks } from './tracks'
import { visibleCells, type Painter, type View } from './view'

/** Below this many device pixels a cell, or above this many cells in view, the overview stands in for sprites. */
const LEAST_SPRITE = 8
const MOST_SPRITES = 6000
/** A thumbnail of so few cells is drawn sooner than its sprites could be made. */
const MOST_THUMBNAIL_CELLS = 256
/** A thumbnail's scale is in device pixels, and the home screen draws many at once. */
const LEAST_TEXTURED_THUMBNAIL_CELL = 32
const LEAST_CHEQUERED_CELL = 10

/** What a run has done to the board. */
interface Wear {
  readonly damage: Damage
  readonly tracks: Tracks
}

const UNWORN: Wear = { damage: NO_DAMAGE, tracks: NO_TRACKS }

interface Land extends Terrain, Wear {
  readonly landscape: Landscape
}

function drawGround(pen: Pen, view: View, cells: Rect, colour: string, alternate: string): void {
  const { scale } = view
  const [left, top] = [view.x + cells.x * scale, view.y + cells.y * scale]
  pen.fillStyle = colour
  pen.fillRect(left, top, cells.width * scale, cells.height * scale)
  if (scale < LEAST_CHEQUERED_CELL) return
  pen.fillStyle = alternate
  for (let y = 0; y < cells.height; y++) {
    for (let x = (cells.x + cells.y + y + 1) & 1; x < cells.width; x += 2)
      pen.fillRect(left + x * scale, top + y * scale, scale, scale)
  }
}

/** Plain chequered ground in the theme's colours, for a lab. */
export function groundPainter(board: Size): Painter {
  return (pen, view) =>
    drawGround(pen, view, visibleCells(view, board), view.palette.ground, view.palette.groundAlternate)
}

/** Draws on the cell whose top left corner is at x, y. */
type Stamp = (drawing: Drawing, x: number, y: number) => void

function spriteStamp(pen: Pen, { scale, ratio, palette }: View): Stamp {
  const spriteOf = spritesOf(Math.round(scale * ratio), palette)
  return (drawing, x, y) => pen.drawImage(spriteOf(drawing), x, y, scale, scale)
}

function directStamp(pen: Pen, { scale }: View): Stamp {
  return (drawing, x, y) => placed(pen, x, y, scale, () => draw(pen, drawing))
}

function drawRows(pen: Pen, view: View, land: Land, rows: Span, isThumbnail = false): void {
  const { scale, palette } = view
  const { board, damage, tracks, landscape } = land
  const cells = visibleCells(view, board)
  const pixels = Math.round(scale * view.ratio)
  if (pixels < LEAST_SPRITE || cells.width * cells.height > MOST_SPRITES) {
    imagePainter(overviewOf(land, landscape, palette))(pen, view)
    return firePainter(linesOfFire(board, damage))(pen, view)
  }
  const [from, until] = [Math.max(cells.y, rows.from), Math.min(cells.y + cells.height, rows.until)]
  drawGround(
    pen,
    view,
    { ...cells, y: from, height: Math.max(0, until - from) },
    landscape.ground,
    alternateGround(landscape),
  )
  const stamp = (isThumbnail ? directStamp : spriteStamp)(pen, view)
  const isTextured = scale >= (isThumbnail ? LEAST_TEXTURED_THUMBNAIL_CELL : LEAST_TEXTURED_CELL)
  const scenery = { board, landscape, isTextured, edgeVariants: 3 }
  const fire = fireDrawings(board, damage)
  for (let y = from; y < until; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      const drawings = cellDrawings(scenery, x, y, damage[y]?.[x] ?? 0)
      const sides = tracks[y]?.[x]
      if (sides) drawings.push(tracksDrawing(landscape, sides))
      if (fire.size > 0) drawings.push(...(fire.get(y * board.width + x) ?? []))
      for (const drawing of drawings) stamp(drawing, view.x + x * scale, view.y + y * scale)
    }
  }
}

function rowsToRedraw(before: Land, after: Land, scale: number): Span | null {
  const { board } = after
  const changed = changedRows(before, after)
  const driven = changedRows({ board, damage: before.tracks }, { board, damage: after.tracks })
  if (!changed) return driven
  // A line of fire may now reach any row.
  if (isBattle(before.board) || isBattle(board)) return { from: 0, until: board.height }
  // Shores and cliffs, and the blending of a distant view, reach into the rows on either side.
  const reach = Math.ceil(1 / scale)
  return {
    from: Math.min(changed.from - reach, driven?.from ?? Infinity),
    until: Math.max(changed.until + reach, driven?.until ?? 0),
  }
}

/** What each layer's canvas holds. A canvas is wiped when it is resized, so its size is noted too. */
const lastDrawn = new WeakMap<Pen, Land & { view: View; size: string }>()

function refresh(pen: Pen, view: View, land: Land): void {
  const before = lastDrawn.get(pen)
  const size = `${pen.canvas.width}×${pen.canvas.height}`
  lastDrawn.set(pen, { ...land, view, size })
  const isInPlace =
    before?.size === size &&
    shallow(before.view, view) &&
    sameSize(before.board, land.board) &&
    before.landscape === land.landscape
  const rows = isInPlace ? rowsToRedraw(before, land, view.scale) : { from: -Infinity, until: Infinity }
  if (!rows) return
  const [top, bottom] = [rows.from, rows.until].map(
    (row) => Math.round(clamp(view.y + row * view.scale, 0, view.height + 1) * view.ratio) / view.ratio,
  )
  pen.beginPath()
  pen.rect(0, top, view.width + 1, bottom - top)
  pen.clip()
  pen.clearRect(0, top, view.width + 1, bottom - top)
  drawRows(pen, view, land, rows)
  drawFrame(pen, view, land.board, land.landscape)
}

/** `wear` is read at each frame, since it changes without the board doing so. */
export function terrainPainter(board: Board, landscape: Landscape, wear = UNWORN): Painter {
  const landNow = (): Land => ({ board, landscape, damage: wear.damage, tracks: wear.tracks })
  // Only thumbnails and the minimap call the painter itself. A viewport calls its `refresh`, which adds the frame.
  const whole: Painter = (pen, view) =>
    drawRows(
      pen,
      view,
      landNow(),
      { from: 0, until: board.height },
      board.tiles.length <= MOST_THUMBNAIL_CELLS,
    )
  whole.refresh = (pen, view) => refresh(pen, view, landNow())
  return whole
}
