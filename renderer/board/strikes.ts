import type { Strike } from '../../core/game/replay'
import { line, outline, type Pen } from '../art/pen'
import type { Livery } from '../art/pieces'
import { routeWidth } from './overlays'
import { atCell, centreOf, type Painter } from './view'

const LEAST_SIGHT = 16

export function drawSight(pen: Pen, colour: string, width: number): void {
  line(pen, colour, width, [-0.38, 0, 0.38, 0, 0, 0, 0, -0.38, 0, 0.38])
  pen.beginPath()
  pen.arc(0, 0, 0.25, 0, 2 * Math.PI)
  outline(pen, colour, width)
}

/** `isRinged` if a ring already points at what it hits, so that a sight would only hide it. */
type ShownStrike = Pick<Strike, 'from' | 'to'> & { readonly isRinged?: boolean }

/** A row of dots from where each shot is fired, and a sight on what it hits. `isPaired` shifts two routes' apart. */
export function strikesPainter(strikes: readonly ShownStrike[], whose: Livery, isPaired = false): Painter {
  const shift = isPaired ? (whose === 'best' ? 0.12 : -0.12) : 0
  const shifted = strikes.map(({ from, to }) =>
    [from, to].map(({ x, y }) => ({ x: x + shift, y: y + shift })),
  )
  return (pen, view) => {
    const { casing, [whose]: colour } = view.palette
    const width = 0.75 * routeWidth(view.scale)
    pen.setLineDash([0, 2.4 * width + 2])
    for (const [from, to] of shifted) {
      const short = { x: to.x - 0.3 * Math.sign(to.x - from.x), y: to.y - 0.3 * Math.sign(to.y - from.y) }
      const points = [from, short].map((cell) => centreOf(view, cell)).flatMap(({ x, y }) => [x, y])
      line(pen, casing, width + 3, points)
      line(pen, colour, width, points)
    }
    pen.setLineDash([])
    for (const [, to] of shifted.filter((_, i) => !strikes[i].isRinged)) {
      atCell(pen, view, to, LEAST_SIGHT, () => {
        pen.scale(0.75, 0.75)
        drawSight(pen, casing, 0.14)
        drawSight(pen, colour, 0.07)
      })
    }
  }
}
