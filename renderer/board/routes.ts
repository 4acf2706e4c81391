// A map's routes, laid out as in an exported figure, so that one that meets itself can be followed.
import { takenStarDrawing } from '../../core/figure/art/pieces'
import { createLanes, LANES, type Lines } from '../../core/figure/lanes'
import { arrowheads, curved, tipOf } from '../../core/figure/routes'
import type { Strike } from '../../core/game/replay'
import type { Level } from '../../core/map/draft'
import { clamp } from '../../core/map/geometry'
import { disc, draw, label } from '../art/pen'
import type { Livery } from '../art/pieces'
import { casingOf, dashesOf, routePainter, routeWidth } from './overlays'
import { strikesPainter } from './strikes'
import { atCell, centreOf, stacked, type Painter } from './view'

/** Past these limits a plain line is drawn, since lanes would be too fine to see or too slow to lay out. */
const [MOST_CELLS, MOST_CORNERS, LEAST_CELL] = [4096, 2000, 10]

/** The stars are listed in `order` by a route that a search found, and in `taken` by a run. */
type Drawn = {
  readonly corners: Int32Array
  readonly strikes?: readonly Pick<Strike, 'from' | 'to'>[]
  /** For a part of a route, which does not end on a star or under the tank. */
  readonly hasTip?: boolean
} & ({ readonly order: readonly number[] } | { readonly taken: readonly number[] })

export type Routes = Partial<Record<Livery, Drawn | null>>

function listOf(routes: Routes): [Livery, Drawn][] {
  return (['best', 'player'] as const).flatMap((whose) => (routes[whose] ? [[whose, routes[whose]]] : []))
}

function lanePainter(lines: Lines, whose: Livery, hasTip = false): Painter {
  const path = new Path2D(lines.map(curved).join(''))
  return (pen, { x, y, scale, palette }) => {
    const pixels = routeWidth(scale)
    const width = pixels / scale
    const heads = new Path2D(
      scale < LEAST_CELL ? '' : arrowheads(lines, 1.5 * width) + (hasTip ? tipOf(lines, 2.2 * width) : ''),
    )
    pen.translate(x, y)
    pen.scale(scale, scale)
    pen.lineCap = pen.lineJoin = 'round'
    pen.strokeStyle = palette.casing
    pen.lineWidth = casingOf(pixels) / scale
    pen.stroke(heads)
    pen.lineWidth += width
    pen.stroke(path)
    if (whose === 'best') pen.setLineDash(dashesOf(width))
    pen.strokeStyle = pen.fillStyle = palette[whose]
    pen.lineWidth = width
    pen.stroke(path)
    pen.fill(heads)
  }
}

export function routesPainter(level: Level, routes: Routes): Painter {
  const shown = listOf(routes)
  const isPaired = shown.length > 1
  const shots = stacked(...shown.map(([whose, { strikes = [] }]) => strikesPainter(strikes, whose, isPaired)))
  const plain = stacked(
    shots,
    ...shown.map(([whose, { corners }]) => routePainter(level, corners, whose, isPaired)),
  )
  if (
    level.width * level.height > MOST_CELLS ||
    shown.some(([, { corners }]) => corners.length > MOST_CORNERS)
  )
    return plain
  const lay = createLanes(level)
  const laid = stacked(
    shots,
    ...shown.map(([whose, { corners, hasTip }]) =>
      lanePainter(
        lay(corners, isPaired ? LANES[whose === 'best' ? 'best' : 'run'] : LANES.alone),
        whose,
        hasTip,
      ),
    ),
  )
  // Where the stars stood, for the numbers to refer to once they are taken.
  const places: Painter = (pen, view) => {
    for (const star of level.stars) atCell(pen, view, star, 0, () => draw(pen, takenStarDrawing()))
  }
  const hasPlaces = shown.length > 0 && level.stars.length > 1
  return (pen, view) =>
    stacked(hasPlaces && places, isPaired && view.scale < LEAST_CELL ? plain : laid)(pen, view)
}

/** Numbers several stars in each route's order: the dashed route's above, and the solid one's below. */
export function orderPainter({ stars }: Level, routes: Routes): Painter | null {
  if (stars.length < 2) return null
  return (pen, view) => {
    const radius = clamp(view.scale * 0.2, 7, 12)
    const shift = Math.max(radius, view.scale * 0.3)
    for (const [whose, route] of listOf(routes)) {
      // A route from part-way lists only the stars that are left.
      const [order, before] =
        'order' in route ? [route.order, stars.length - route.order.length] : [route.taken, 0]
      order.forEach((star, place) => {
        const centre = centreOf(view, stars[star])
        const [x, y] = [centre.x + shift, centre.y + (whose === 'best' ? -shift : shift)]
        disc(pen, view.palette.casing, x, y, radius + 1.5)
        disc(pen, view.palette[whose], x, y, radius)
        label(pen, view.palette.onRoute, String(before + place + 1), x, y + 0.5, radius * 1.45)
      })
    }
  }
}
