// Colours that say something of every cell: the heat map's, or a search's.
import type { Heat } from '../../core/coach/heat'
import { heatColour, VEIL, type Rgb } from '../../core/figure/inks'
import type { Board } from '../../core/map/draft'
import { cellsInRect, clamp, indexOf } from '../../core/map/geometry'
import { GROUND, RIVER, ROCK } from '../../core/map/tiles'
import { box, label } from '../art/pen'
import { cellPainter, rgba } from './cell-image'
import { firePainter } from './fire'
import { stacked, visibleCells, type Painter } from './view'

/** Opacities, out of 255. Walls are tinted less, so that they can still be told apart. */
const [ON_GROUND, ON_WALL] = [210, 55]
/** The veil is thinner on water and rock, which must stand out both from the tints and from the veiled ground. */
const [VEIL_ON_GROUND, VEIL_ON_OBSTACLE] = [160, 80]
const LEAST_NUMBERED_CELL = 28

/** A cell without a colour is veiled. */
export function tintsPainter(
  board: Board,
  colourAt: (cell: number) => Rgb | null,
  onWall = ON_WALL,
): Painter {
  const [thick, thin] = [rgba(...VEIL, VEIL_ON_GROUND), rgba(...VEIL, VEIL_ON_OBSTACLE)]
  return cellPainter(board, (cell) => {
    const colour = colourAt(cell)
    const tile = board.tiles[cell]
    if (!colour) return tile === GROUND ? thick : tile === RIVER || tile === ROCK ? thin : 0
    return rgba(colour[0], colour[1], colour[2], tile === GROUND ? ON_GROUND : onWall)
  })
}

function costsPainter(board: Board, costs: Heat['costs']): Painter {
  return (pen, view) => {
    if (view.scale < LEAST_NUMBERED_CELL) return
    const size = clamp(view.scale * 0.24, 9, 14)
    for (const cell of cellsInRect(visibleCells(view, board))) {
      const cost = costs[indexOf(board, cell)]
      if (cost < 0) continue
      const [width, height] = [size * (0.6 * String(cost).length + 0.5), size * 1.3]
      // In the corner, where a route through the cell does not cover it.
      const [x, y] = [view.x + cell.x * view.scale + 1, view.y + cell.y * view.scale + 1]
      box(pen, 'rgb(14 17 22 / 0.72)', x, y, width, height, size / 3)
      label(pen, '#fff', String(cost), x + width / 2, y + height / 2 + 0.5, size)
    }
  }
}

export function heatPainter(board: Board, { costs, least, most, fire }: Heat): Painter {
  const ramp = Array.from({ length: 256 }, (_, level) => heatColour(level / 256))
  const colourAt = (cell: number): Rgb | null =>
    costs[cell] < 0 ? null : ramp[Math.floor((255 * (costs[cell] - least)) / (most - least || 1))]
  return stacked(tintsPainter(board, colourAt), firePainter(fire), costsPainter(board, costs))
}
