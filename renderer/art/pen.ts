// Art is drawn in cell units, from (0, 0) to (1, 1), so it is crisp at any zoom and pixel ratio.
import type { Drawing, Shape } from '../../core/figure/art/drawing'

export type Pen = CanvasRenderingContext2D

const paths = new WeakMap<Shape, Path2D>()

export function draw(pen: Pen, { shapes }: Drawing): void {
  pen.lineCap = pen.lineJoin = 'round'
  for (const shape of shapes) {
    let path = paths.get(shape)
    if (!path) paths.set(shape, (path = new Path2D(shape.d)))
    if (shape.fill) {
      pen.fillStyle = shape.fill
      pen.fill(path)
    }
    if (shape.line) {
      pen.strokeStyle = shape.line
      pen.lineWidth = shape.width ?? 0
      pen.stroke(path)
    }
  }
}

export function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.roundRect(x, y, width, height, radius)
  pen.fill()
}

export function disc(pen: Pen, colour: string | CanvasGradient, x: number, y: number, radius: number): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI)
  pen.fill()
}

/** `points` is x, y, x, y… */
export function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath()
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1])
}

export function polygon(pen: Pen, colour: string, points: readonly number[]): void {
  pen.fillStyle = colour
  trace(pen, points)
  pen.fill()
}

export function outline(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.lineCap = pen.lineJoin = 'round'
  pen.stroke()
}

export function line(pen: Pen, colour: string, width: number, points: readonly number[]): void {
  trace(pen, points)
  outline(pen, colour, width)
}

/** `rgb` is three numbers, such as "255 210 70". */
export function glow(pen: Pen, rgb: string, strength: number, x: number, y: number, radius: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius)
  gradient.addColorStop(0, `rgb(${rgb} / ${strength})`)
  gradient.addColorStop(1, `rgb(${rgb} / 0)`)
  disc(pen, gradient, x, y, radius)
}

/** Draws with the origin moved and the unit changed, and then puts the pen back. */
export function placed(pen: Pen, x: number, y: number, unit: number, paint: () => void): void {
  pen.save()
  pen.translate(x, y)
  pen.scale(unit, unit)
  paint()
  pen.restore()
}

export function labelFont(size: number): string {
  return `700 ${size}px system-ui, sans-serif`
}

/** In pixels, since browsers round very small fonts. */
export function label(pen: Pen, colour: string, text: string, x: number, y: number, size: number): void {
  pen.font = labelFont(size)
  pen.textAlign = 'center'
  pen.textBaseline = 'middle'
  pen.fillStyle = colour
  pen.fillText(text, x, y)
}
