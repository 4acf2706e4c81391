import { badgesByCell, type Loss } from '../../core/figure/marks'
import type { Puzzle } from '../../core/map/draft'
import { clamp, FACINGS, movesBetween, pointAt, type Point, type Size } from '../../core/map/geometry'
import { box, label, line, outline } from '../art/pen'
import { drawStar, drawTank, type Livery } from '../art/pieces'
import { atCell, centreOf, type Painter } from './view'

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
