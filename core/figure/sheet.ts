// What every part of one figure shares.
import type { Board } from '../map/draft'
import { clamp, pointAt, type Point } from '../map/geometry'
import type { Drawing } from './art/drawing'
import type { Landscape } from './art/landscapes'
import { PRINT_PICTURES, type ArtName } from './art/print'
import { SCREEN_PICTURES, svgOf } from './art/screen'
import type { Inks } from './inks'
import { element, group } from './svg'

const MOST_CELL = 48
/** Room for a line of text for each facing. */
const MOST_LABELLED_CELL = 72
const LEAST_CELL = 2
const USUAL_MOST_SIDE = 1536
/** Smaller cells are one pixel each of a bitmap, which keeps the largest map's figure small. */
const LEAST_PICTURED_CELL = 12
/** Past a board this wide, words grow with it, so that they can be read when the figure is fitted to a page. */
const PAGE_WIDTH = 720

export interface Sheet {
  readonly board: Board
  readonly inks: Inks
  /** Only the screen style shows it. */
  readonly landscape: Landscape
  /** The side of a cell, in pixels. */
  readonly cell: number
  /** The scale of the words round the board, and of marks that must be found on it. */
  readonly unit: number
  /** False where cells are so small that the terrain is a bitmap of flat colours. */
  readonly hasPictures: boolean
  centreOf(cell: Point | number): Point
  /** A picture on a cell, in cell units. */
  stamp(this: void, picture: ArtName | Drawing, cell?: Point): string
  /** The pictures stamped so far. */
  definitions(): string
}

export function createSheet(board: Board, inks: Inks, landscape: Landscape, hasLabels: boolean): Sheet {
  const side = Math.max(board.width, board.height)
  const most = hasLabels ? MOST_LABELLED_CELL : MOST_CELL
  const cell = clamp(Math.floor(USUAL_MOST_SIDE / side), LEAST_CELL, most)
  const used = new Map<string, ArtName | Drawing>()
  // Figures may share a page, so an id stands for one picture in all of them.
  const idOf = (picture: ArtName | Drawing): string =>
    typeof picture === 'string'
      ? `tankwar-${inks.isPrint ? 'print' : landscape.name}-${picture}`
      : `tankwar-${picture.id}`
  const contentOf = (picture: ArtName | Drawing): string[] => {
    if (typeof picture !== 'string') return svgOf(picture)
    return inks.isPrint ? PRINT_PICTURES[picture]() : SCREEN_PICTURES[picture](landscape)
  }
  return {
    board,
    inks,
    landscape,
    cell,
    unit: Math.max(1, (side * cell) / PAGE_WIDTH),
    hasPictures: cell >= LEAST_PICTURED_CELL,
    centreOf(place) {
      const { x, y } = typeof place === 'number' ? pointAt(board, place) : place
      return { x: (x + 0.5) * cell, y: (y + 0.5) * cell }
    },
    stamp(picture, place) {
      used.set(idOf(picture), picture)
      return element('use', { 'xlink:href': `#${idOf(picture)}`, x: place?.x, y: place?.y })
    },
    definitions: () =>
      element('defs', {}, ...[...used].map(([id, picture]) => group({ id }, contentOf(picture)))),
  }
}
