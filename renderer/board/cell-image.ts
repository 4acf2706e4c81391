// A picture with one pixel for each cell: the cheap way to colour a million of them.
import type { Size } from '../../core/map/geometry'
import type { Palette } from '../art/palette'
import { createCanvas, penOf, visibleCells, type Painter } from './view'

/** A pixel as ImageData holds it on a little-endian machine. */
export function rgba(red: number, green: number, blue: number, alpha = 255): number {
  return ((alpha << 24) | (blue << 16) | (green << 8) | red) >>> 0
}

export function putRows(
  canvas: HTMLCanvasElement,
  from: number,
  to: number,
  pixelAt: (index: number) => number,
): void {
  const image = new ImageData(canvas.width, to - from)
  const pixels = new Uint32Array(image.data.buffer)
  for (let i = 0, start = from * canvas.width; i < pixels.length; i++) pixels[i] = pixelAt(start + i)
  penOf(canvas).putImageData(image, 0, from)
}

export function imagePainter(canvas: HTMLCanvasElement): Painter {
  return (pen, view) => {
    const { x, y, width, height } = visibleCells(view, canvas)
    const { scale } = view
    pen.imageSmoothingEnabled = scale * view.ratio < 1
    pen.drawImage(
      canvas,
      x,
      y,
      width,
      height,
      view.x + x * scale,
      view.y + y * scale,
      width * scale,
      height * scale,
    )
  }
}

export function cellPainter(size: Size, pixelAt: (index: number) => number): Painter {
  let kept: { palette: Palette; paint: Painter } | undefined
  return (pen, view) => {
    if (kept?.palette !== view.palette) {
      const canvas = createCanvas(size)
      putRows(canvas, 0, size.height, pixelAt)
      kept = { palette: view.palette, paint: imagePainter(canvas) }
    }
    kept.paint(pen, view)
  }
}
