import type { Heat } from '../../core/coach/heat'
import { heatColour, VEIL } from '../../core/figure/inks'
import { badgesByCell, type Loss } from '../../core/figure/marks'
import type { Board, Puzzle } from '../../core/map/draft'
import {
  cellsInRect,
  clamp,
  FACINGS,
  indexOf,
  movesBetween,
  pointAt,
  type Point,
  type Size,
} from '../../core/map/geometry'
import { GROUND } from '../../core/map/tiles'
import { box, label, line, outline } from '../art/pen'
import { drawStar, drawTank, type Livery } from '../art/pieces'
import { cellPainter, rgba } from './cell-image'
import { firePainter } from './fire'
import { atCell, centreOf, visibleCells, type Painter } from './view'

/** Pieces never shrink below this many pixels, so they can be found on a huge map. */
export const LEAST_PIECE = 18

export function piecesPainter(
  { tank, stars, facing }: Pick<Puzzle, 'tank' | 'stars' | 'facing'>,
  least = LEAST_PIECE,
): Painter {
  return (pen, view) => {
    for (const star of stars) atCell(pen, view, star, least, () => drawStar(pen, view.scale))
    if (tank)
      atCell(pen, view, tank, least, () => drawTank(pen, 'player', { angle: FACINGS.indexOf(facing) }))
  }
}

export const routeWidth = (scale: number): number => clamp(0.09 * scale, 2.5, 8)
/** How much wider than a route its casing is. The casing is unbroken, so that dashes show on water too. */
export const casingOf = (width: number): number => Math.max(2, 0.7 * width)
export const dashesOf = (width: number): number[] => [1.3 * width, 2.1 * width]

/** The player's route is solid and the best is dashed. `isPaired` shifts them apart so that both show. */
export function routePainter(board: Size, corners: Int32Array, whose: Livery, isPaired = false): Painter {
  return (pen, view) => {
    const width = routeWidth(view.scale)
    const shift = isPaired ? (whose === 'best' ? 1 : -1) * Math.max(1.5, view.scale * 0.1) : 0
    const isOff = (a: number, b: number, side: number): boolean =>
      Math.max(a, b) < -9 || Math.min(a, b) > side + 9
    // Only what is in view is stroked: dashing a route of a million cells would take seconds.
    pen.beginPath()
    let from = centreOf(view, pointAt(board, corners[0]))
    let isJoined = false
    for (let i = 1; i < corners.length; i++) {
      const to = centreOf(view, pointAt(board, corners[i]))
      const isShown = !isOff(from.x, to.x, view.width) && !isOff(from.y, to.y, view.height)
      if (isShown && isJoined && i < corners.length - 1 && movesBetween(to, from) < 3) continue
      if (isShown && !isJoined) pen.moveTo(from.x + shift, from.y + shift)
      if (isShown) pen.lineTo(to.x + shift, to.y + shift)
      isJoined = isShown
      from = to
    }
    outline(pen, view.palette.casing, width + casingOf(width))
    if (whose === 'best') pen.setLineDash(dashesOf(width))
    outline(pen, view.palette[whose], width)
  }
}

export function badgesPainter(board: Size, mistakes: readonly Loss[]): Painter {
  const badges = badgesByCell(mistakes)
  return (pen, view) => {
    const radius = clamp(view.scale * 0.26, 9, 14)
    for (const [cell, words] of badges) {
      const centre = centreOf(view, pointAt(board, cell))
      const half = radius * Math.max(1, 0.3 * words.length + 0.35)
      // Off centre, so that the tank shows when it stands there.
      const shift = Math.max(view.scale * 0.36, 1.3 * radius)
      const [x, y] = [
        Math.max(centre.x - shift, Math.min(centre.x, half + 2)),
        Math.max(centre.y - shift, Math.min(centre.y, radius + 2)),
      ]
      for (const [colour, rim] of [
        [view.palette.casing, 2],
        [view.palette.loss, 0],
      ] as const)
        box(pen, colour, x - half - rim, y - radius - rim, 2 * (half + rim), 2 * (radius + rim), radius + rim)
      label(pen, '#fff', words, x, y + 0.5, radius * 1.05)
    }
  }
}

const LEAST_NUMBERED_CELL = 28

export function heatPainter(board: Board, { costs, least, most, fire }: Heat): Painter {
  const ramp = Array.from({ length: 256 }, (_, level) => {
    const [red, green, blue] = heatColour(level / 256)
    return { onGround: rgba(red, green, blue, 215), onWall: rgba(red, green, blue, 60) }
  })
  const veil = rgba(...VEIL, 190)
  const colours = cellPainter(board, (i) => {
    if (costs[i] < 0) return board.tiles[i] === GROUND ? veil : 0
    const { onGround, onWall } = ramp[Math.floor((255 * (costs[i] - least)) / (most - least || 1))]
    return board.tiles[i] === GROUND ? onGround : onWall
  })
  return (pen, view) => {
    colours(pen, view)
    firePainter(fire)(pen, view)
    if (view.scale < LEAST_NUMBERED_CELL) return
    const size = Math.max(9, Math.min(14, view.scale * 0.24))
    for (const cell of cellsInRect(visibleCells(view, board))) {
      const text = String(costs[indexOf(board, cell)])
      if (text === '-1') continue
      const width = size * (0.6 * text.length + 0.5)
      // In the corner, where a route through the cell does not cover it.
      const [x, y] = [
        view.x + cell.x * view.scale + width / 2 + 1,
        view.y + cell.y * view.scale + size * 0.65 + 1,
      ]
      box(pen, 'rgb(14 17 22 / 0.72)', x - width / 2, y - size * 0.65, width, size * 1.3, size / 3)
      label(pen, '#fff', text, x, y + 0.5, size)
    }
  }
}

/** Outlines a cell or a rectangle of them: the cursor, a selection, or a cell that a sentence speaks of. */
export function framePainter(cells: Point & Partial<Size>, style: 'cursor' | 'selection' | 'alert'): Painter {
  const { width = 1, height = 1 } = cells
  return (pen, { x, y, scale, palette }) => {
    const [left, top] = [x + cells.x * scale, y + cells.y * scale]
    const [right, bottom] = [left + width * scale, top + height * scale]
    const edge = [left, top, right, top, right, bottom, left, bottom, left, top]
    if (style === 'selection') box(pen, 'rgb(255 178 36 / 0.14)', left, top, right - left, bottom - top)
    line(pen, palette.casing, 4, edge)
    if (style === 'selection') pen.setLineDash([6, 6])
    line(pen, style === 'alert' ? palette.loss : palette.ink, style === 'alert' ? 3 : 2, edge)
  }
}
