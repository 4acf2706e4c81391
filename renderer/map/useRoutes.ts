import { useMemo } from 'react'
import type { Level } from '../../core/map/draft'
import { orderPainter, routesPainter, type Routes } from '../board/routes'
import type { Painter } from '../board/view'

/** The lines go under the pieces, and the stars' numbers over them. */
export function useRoutes(
  level: Level | undefined,
  { best, player }: Routes,
): { paintRoutes?: Painter; paintOrder?: Painter | null } {
  return useMemo(
    () =>
      level && (best || player)
        ? {
            paintRoutes: routesPainter(level, { best, player }),
            paintOrder: orderPainter(level, { best, player }),
          }
        : {},
    [level, best, player],
  )
}
