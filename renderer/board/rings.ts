// Points at the stars and walls that a review or a hint speaks of.
import { clamp, type Point, type Size } from '../../core/map/geometry'
import { outline } from '../art/pen'
import type { Livery } from '../art/pieces'
import { centreOf, type Painter } from './view'

const LEAST_RING = 22

/** Drawn as the routes are: solid for the player's, and dashed for the best route's. */
export function ringsPainter(cells: readonly (Point & Partial<Size>)[], whose: Livery): Painter {
  return (pen, view) => {
    const side = Math.max(LEAST_RING, view.scale - 3)
    const width = clamp(view.scale * 0.07, 2, 4)
    pen.beginPath()
    for (const cell of cells) {
      const { x, y } = centreOf(view, cell)
      const [across, down] = [cell.width ?? 1, cell.height ?? 1].map(
        (count) => side + (count - 1) * view.scale,
      )
      pen.roundRect(x - side / 2, y - side / 2, across, down, side / 5)
    }
    outline(pen, view.palette.casing, width + 3)
    if (whose === 'best') pen.setLineDash([width * 1.8, width * 1.8])
    outline(pen, view.palette[whose], width)
  }
}
