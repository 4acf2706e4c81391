// One mistake on the board: the player's way A, and the better way B.
import type { Way } from '../../core/coach/contrast'
import type { Mistake } from '../../core/coach/mistakes'
import { letterPlace, ringsOn, shotsAfar } from '../../core/figure/ways'
import type { Level } from '../../core/map/draft'
import { clamp, indexOf, type Point } from '../../core/map/geometry'
import { LETTERS, type Side } from '../../core/text/review'
import { disc, label } from '../art/pen'
import type { Livery } from '../art/pieces'
import { ringsPainter } from './rings'
import { routesPainter, type Routes } from './routes'
import { strikesPainter } from './strikes'
import { centreOf, stacked, type Painter } from './view'

const LIVERIES: Record<Side, Livery> = { own: 'player', better: 'best' }

/** `size` is a share of a cell. */
function letterPainter(side: Side, place: Point, size: number): Painter {
  return (pen, view) => {
    const { x, y } = centreOf(view, place)
    const radius = clamp(view.scale, 38, 80) * size
    disc(pen, view.palette.casing, x, y, radius + 2)
    disc(pen, view.palette[LIVERIES[side]], x, y, radius)
    label(pen, view.palette.onRoute, LETTERS[side], x, y + 0.5, radius * 1.35)
  }
}

/** The lines go under the pieces, and the marks over them. */
export function waysPainters(
  level: Level,
  mistake: Mistake,
  hidesBest: boolean,
): { paintWays: Painter; paintMarks: Painter } {
  const sides: Side[] = hidesBest ? ['own'] : ['own', 'better']
  const lineOf = ({ corners }: Way): Routes['best'] => ({ corners, order: [], hasTip: true })
  const lines = routesPainter(level, {
    player: lineOf(mistake.own),
    best: hidesBest ? null : lineOf(mistake.better),
  })
  // Where A's letter goes must not hint at where B does.
  const shown = hidesBest
    ? { ...mistake, better: { ...mistake.better, corners: Int32Array.of(mistake.cell), marked: [] } }
    : mistake
  const ringed = new Set(sides.flatMap((side) => mistake[side].marked))
  const marks = sides.flatMap((side) => [
    strikesPainter(
      shotsAfar(level, mistake[side]).map((shot) => ({
        ...shot,
        isRinged: ringed.has(indexOf(level, shot.to)),
      })),
      LIVERIES[side],
    ),
    ringsPainter(ringsOn(level, mistake[side]), LIVERIES[side]),
  ])
  const letters = sides.flatMap((side) => {
    const place = letterPlace(level, shown, side)
    const corners = ringsOn(level, mistake[side]).map(({ x, y, width }) => ({
      x: x + width - 0.6,
      y: y - 0.4,
    }))
    return [
      ...corners.map((corner) => letterPainter(side, corner, 0.2)),
      place && letterPainter(side, place, 0.24),
    ]
  })
  return { paintWays: lines, paintMarks: stacked(...marks, ...letters) }
}
