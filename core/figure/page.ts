// Lays out a figure: the heading, the board within its coordinates, the legend and the caption.
import type { Size } from '../map/geometry'
import { Column } from './column'
import type { Key, Part } from './part'
import type { Sheet } from './sheet'
import { box, element, escaped, group, placed, text, textWidth } from './svg'

export interface Figure extends Size {
  readonly svg: string
}

export interface PageWords {
  readonly title: string
  readonly subtitle: string
  readonly caption: string
}

const FONTS =
  "'Segoe UI', 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

// Lengths are in the sheet's units.
const MARGIN = 16
const LEAST_WIDTH = 380
const RULER_SIZE = 12

/** Every cell is numbered if the numbers have room, and otherwise every 2nd, 5th, 10th and so on. */
export function rulerStep(cell: number, room: number): number {
  return [1, 2, 5, 10, 20, 50].find((step) => step * cell >= room) ?? 100
}

function rulers(sheet: Sheet): string {
  const { board, cell, unit, inks } = sheet
  const size = RULER_SIZE * unit
  const step = rulerStep(
    cell,
    textWidth(String(Math.max(board.width, board.height, 11) - 1), size) + size / 3,
  )
  const numbers = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / step) }, (_, i) => i * step)
  const [left, above] = [-0.45 * size, -0.9 * size]
  return group({ fill: inks.quietText }, [
    group(
      { 'text-anchor': 'middle' },
      numbers(board.width).map((x) => text(String(x), { x: (x + 0.5) * cell, y: above }, size)),
    ),
    group(
      { 'text-anchor': 'end' },
      numbers(board.height).map((y) => text(String(y), { x: left, y: (y + 0.5) * cell }, size)),
    ),
  ])
}

function edgeOf({ board, cell, inks, unit, landscape }: Sheet): string {
  const [width, height] = [board.width * cell, board.height * cell]
  if (inks.isPrint) return box(0, 0, width, height, { fill: 'none', stroke: inks.text, 'stroke-width': 2 })
  const frame = { rx: 4 * unit, fill: 'none', stroke: landscape.frame, 'stroke-width': 4 * unit }
  return box(-1.5 * unit, -1.5 * unit, width + 3 * unit, height + 3 * unit, frame)
}

/** The parts from the terrain up, within the coordinates. */
export function boardDrawing(sheet: Sheet, parts: readonly Part[]): string[] {
  const [terrain, ...layers] = parts.map(({ drawing }) => drawing)
  return [rulers(sheet), terrain, edgeOf(sheet), ...layers]
}

/** The whole SVG document: `blocks` on paper. `name` is what a screen reader calls it. */
export function documentOf(
  sheet: Sheet,
  { width, height }: Size,
  name: string,
  blocks: readonly string[],
): Figure {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'font-family': FONTS,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  }
  const title = element('title', {}, escaped(name))
  const paper = box(0, 0, width, height, { fill: sheet.inks.paper })
  return {
    width,
    height,
    svg: `${element('svg', root, title, sheet.definitions(), paper, blocks.join('\n'))}\n`,
  }
}

export function pageOf(
  sheet: Sheet,
  { title, subtitle, caption }: PageWords,
  parts: readonly Part[],
  keys: readonly Key[],
): Figure {
  const { board, cell, unit } = sheet
  const left = Math.ceil((MARGIN + textWidth(String(board.height - 1), RULER_SIZE) + 5) * unit)
  const page = new Column(sheet, left, Math.max(board.width * cell, LEAST_WIDTH * unit), MARGIN * unit)
  page.write(title, 'title', 2)
  page.write(subtitle, 'quiet', 3)
  const top = Math.ceil(page.bottom + 26 * unit)
  page.blocks.push(placed({ x: left, y: top }, 1, boardDrawing(sheet, parts)))
  page.bottom = top + board.height * cell + 14 * unit
  page.legend(keys)
  page.write(caption, 'body', 12)
  const size = {
    width: Math.ceil(left + page.width + (MARGIN + 4) * unit),
    height: Math.ceil(page.bottom + (MARGIN - 4) * unit),
  }
  return documentOf(sheet, size, title || subtitle, page.blocks)
}
