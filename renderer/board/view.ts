import type { Point, Rect, Size } from '../../core/map/geometry'
import { daylightOf, type Palette } from '../art/palette'
import { placed, type Pen } from '../art/pen'

/** Where the board lies on a canvas, in CSS pixels. `x` and `y` are the board's top left, and the size is the canvas's. */
export interface View extends Rect {
  /** Pixels per cell. */
  readonly scale: number
  readonly ratio: number
  readonly palette: Palette
}

export interface Painter {
  (pen: Pen, view: View): void
  /** For a canvas that nothing else draws on or clears: redraws only what differs from the last call. */
  refresh?: (pen: Pen, view: View) => void
}

export type LayerName = 'still' | 'overlay' | 'moving'

/** Tells the viewport that a layer's picture has changed although its painter has not. */
export type Redraws = (redraw: (layer: LayerName) => void) => () => void

export function centreOf(view: View, cell: Point): Point {
  return { x: view.x + (cell.x + 0.5) * view.scale, y: view.y + (cell.y + 0.5) * view.scale }
}

export function visibleCells(view: View, board: Size): Rect {
  const x = Math.max(0, Math.floor(-view.x / view.scale))
  const y = Math.max(0, Math.floor(-view.y / view.scale))
  const right = Math.min(board.width, Math.ceil((view.width - view.x) / view.scale))
  const bottom = Math.min(board.height, Math.ceil((view.height - view.y) / view.scale))
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) }
}

/** Draws in cell units about a cell's centre, no smaller than `least` pixels a cell so that it shows from afar. */
export function atCell(pen: Pen, view: View, cell: Point, least: number, draw: () => void): void {
  const { x, y } = centreOf(view, cell)
  placed(pen, x, y, Math.max(least, view.scale), draw)
}

export function stacked(...painters: (Painter | null | undefined | false)[]): Painter {
  return (pen, view) => {
    for (const paint of painters) {
      if (!paint) continue
      pen.save()
      paint(pen, view)
      pen.restore()
    }
  }
}

/** Stacks painters, and gives them the colours that show on a map, whatever the theme. */
export function inDaylight(...painters: Parameters<typeof stacked>): Painter {
  const paint = stacked(...painters)
  return (pen, view) => paint(pen, { ...view, palette: daylightOf(view.palette) })
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('the canvas has no 2D context')
  return pen
}

export function createCanvas({ width, height }: Size): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height })
}

/** Paints a whole board onto a canvas of its own, as large as fits the given pixels. */
export function paintWhole(
  canvas: HTMLCanvasElement,
  board: Size,
  room: Size,
  palette: Palette,
  paint: Painter,
): void {
  const fit = Math.min(room.width / board.width, room.height / board.height)
  const scale = fit >= 4 ? Math.floor(fit) : fit
  const size = { width: Math.ceil(board.width * scale), height: Math.ceil(board.height * scale) }
  Object.assign(canvas, size)
  paint(penOf(canvas), { x: 0, y: 0, ...size, scale, ratio: 1, palette })
}
