import type { Lesson } from '../../core/class/lessons'
import { pointAt, type Size } from '../../core/map/geometry'
import { outline } from '../art/pen'
import { centreOf, type Painter } from '../board/view'

const widestOf = (scale: number): number => Math.min(18, scale * 0.28)

/** How many students drove between each two neighbouring cells, either way. */
function trafficOf(board: Size, routes: Lesson['routes']): Map<number, number> {
  const traffic = new Map<number, number>()
  for (const { corners, students } of routes) {
    // An edge is twice its upper or left cell, and 1 more if it leads down.
    const edges = new Set<number>()
    for (let i = 1; i < corners.length; i++) {
      const [from, to] = [Math.min(corners[i - 1], corners[i]), Math.max(corners[i - 1], corners[i])]
      const isDown = to - from >= board.width
      for (let cell = from; cell < to; cell += isDown ? board.width : 1) edges.add(2 * cell + Number(isDown))
    }
    for (const edge of edges) traffic.set(edge, (traffic.get(edge) ?? 0) + students)
  }
  return traffic
}

/** A class's routes as roads, each stretch as wide as the share of the class that took it. */
export function classRoutesPainter(board: Size, { routes, driven }: Lesson): Painter {
  const byCount = new Map<number, number[]>()
  for (const [edge, count] of trafficOf(board, routes))
    if (!byCount.get(count)?.push(edge)) byCount.set(count, [edge])
  return (pen, view) => {
    for (const isCasing of [true, false]) {
      for (const [count, edges] of byCount) {
        pen.beginPath()
        for (const edge of edges) {
          const { x, y } = centreOf(view, pointAt(board, edge >> 1))
          pen.moveTo(x, y)
          pen.lineTo(x + (edge & 1 ? 0 : view.scale), y + (edge & 1 ? view.scale : 0))
        }
        const width = 1.5 + (widestOf(view.scale) * count) / driven
        outline(pen, isCasing ? view.palette.casing : view.palette.player, isCasing ? width + 2.5 : width)
      }
    }
  }
}

/** Moves a route clear of the widest road. */
export function beside(route: Painter): Painter {
  return (pen, view) => {
    const shift = 4 + widestOf(view.scale) / 2
    route(pen, { ...view, x: view.x + shift, y: view.y + shift })
  }
}
