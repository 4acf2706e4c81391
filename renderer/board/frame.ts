import { darker, lighter } from '../../core/figure/art/drawing'
import type { Landscape } from '../../core/figure/art/landscapes'
import { clamp, type Size } from '../../core/map/geometry'
import { box, type Pen } from '../art/pen'
import { createCanvas, penOf, type View } from './view'

/** In CSS pixels: the frame's thickness, the height of its front, and the radius of its inner corners. */
export const FRAME = 6
const FRONT = 7
const RADIUS = 7

/** A sprite of the frame's four corners, with one pixel between them that is stretched to make each side. */
function corners(colour: string, thickness: number, radius: number, front: number): HTMLCanvasElement {
  const outer = thickness + radius
  const side = 2 * outer + 1
  const canvas = createCanvas({ width: side, height: side + front })
  const pen = penOf(canvas)
  const band = (fill: string, inset: number): void =>
    box(pen, fill, inset, inset, side - 2 * inset, side - 2 * inset, outer - inset)
  box(pen, darker(colour, 0.35), 0, 0, side, side + front, outer)
  band(lighter(colour, 0.18), 0)
  band(colour, thickness / 4)
  pen.globalCompositeOperation = 'destination-out'
  band(colour, thickness)
  return canvas
}

let last: { key: string; palette: View['palette']; canvas: HTMLCanvasElement } | undefined

/**
 * Drawn over the terrain, whose corners it rounds. It is stretched from a sprite, which is quicker than a path round the
 * whole board. Its front gives way where the board has no room below it.
 */
export function drawFrame(pen: Pen, view: View, board: Size, { frame }: Landscape): void {
  const { x, y, scale, ratio, palette } = view
  const pixels = (length: number): number => Math.round(length * ratio)
  const [right, bottom] = [x + board.width * scale, y + board.height * scale]
  const [thickness, radius, front] = [
    FRAME,
    Math.min(RADIUS, scale / 4),
    clamp(view.height - bottom - FRAME, 0, FRONT),
  ].map(pixels)
  const key = [frame, thickness, radius, front].join()
  if (last?.key !== key || last.palette !== palette)
    last = { key, palette, canvas: corners(frame, thickness, radius, front) }

  const outer = thickness + radius
  /** Where each third starts in the sprite and on the canvas, and where the last ends. */
  const cuts = (from: number, to: number, more: number): [number[], number[]] => [
    [0, outer, outer + 1, 2 * outer + 1 + more],
    [pixels(from) - thickness, pixels(from) + radius, pixels(to) - radius, pixels(to) + thickness + more],
  ]
  const [[sx, dx], [sy, dy]] = [cuts(x, right, 0), cuts(y, bottom, front)]
  pen.resetTransform()
  pen.imageSmoothingEnabled = false
  // The sprite is cut three by three, and the middle piece is empty.
  for (const piece of [0, 1, 2, 3, 5, 6, 7, 8]) {
    const [i, j] = [piece % 3, Math.floor(piece / 3)]
    pen.drawImage(
      last.canvas,
      sx[i],
      sy[j],
      sx[i + 1] - sx[i],
      sy[j + 1] - sy[j],
      dx[i],
      dy[j],
      dx[i + 1] - dx[i],
      dy[j + 1] - dy[j],
    )
  }
}
