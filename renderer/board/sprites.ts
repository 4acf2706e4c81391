import type { Drawing } from '../../core/figure/art/drawing'
import type { Palette } from '../art/palette'
import { draw } from '../art/pen'
import { createCanvas, penOf } from './view'

const MOST_SHEETS = 4
/** A sheet that has grown past this many pixels, by visiting many landscapes, starts afresh. */
const MOST_PIXELS = 12e6

const sheets = new Map<number, Map<Drawing, HTMLCanvasElement>>()
let drawnWith: Palette | undefined

/** Sprites of one size, each drawn the first time that it is needed. */
export function spritesOf(pixels: number, palette: Palette): (drawing: Drawing) => HTMLCanvasElement {
  if (palette !== drawnWith) sheets.clear()
  drawnWith = palette
  const sheet = sheets.get(pixels) ?? new Map<Drawing, HTMLCanvasElement>()
  if (sheet.size * pixels * pixels > MOST_PIXELS) sheet.clear()
  // A Map keeps its order of insertion, so the first key is the one unused for longest.
  sheets.delete(pixels)
  sheets.set(pixels, sheet)
  if (sheets.size > MOST_SHEETS) sheets.delete([...sheets.keys()][0])
  return (drawing) => {
    let sprite = sheet.get(drawing)
    if (sprite) return sprite
    sheet.set(drawing, (sprite = createCanvas({ width: pixels, height: pixels })))
    const pen = penOf(sprite)
    pen.scale(pixels, pixels)
    draw(pen, drawing)
    return sprite
  }
}
