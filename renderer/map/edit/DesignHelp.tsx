// What the editor says of a map besides its optimum: how many best routes it has, and which searches it fools.
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { pointAt } from '../../../core/map/geometry'
import type { Design } from '../../../core/search/design'
import { centreOf, type Painter } from '../../board/view'
import { questionOf, type ShownDesign } from '../../model/map/designing'
import { useT } from '../../platform/words'
import { useMap, useSolve } from '../context'

const MOST_SHOWN = 1_000_000

export function useDesign(): ShownDesign | null {
  return useStore(useMap().editor.designing.store)
}

/** Dots the cells that every best route passes. With one route they would only repeat it. */
export function sharedPainter({ level, ties }: ShownDesign): Painter | null {
  if (!ties || ties.count < 2) return null
  return (pen, view) => {
    const radius = Math.max(2.5, view.scale * 0.17)
    pen.beginPath()
    let last = { x: -Infinity, y: 0 }
    for (const cell of ties.shared) {
      const { x, y } = centreOf(view, pointAt(level, cell))
      const isOff = x < -radius || y < -radius || x > view.width + radius || y > view.height + radius
      if (isOff || Math.abs(x - last.x) + Math.abs(y - last.y) < radius) continue
      last = { x, y }
      pen.moveTo(x + radius, y)
      pen.arc(x, y, radius, 0, 2 * Math.PI)
    }
    Object.assign(pen, {
      fillStyle: view.palette.best,
      strokeStyle: view.palette.casing,
      lineWidth: radius / 2,
    })
    if (radius > 2.5) pen.stroke()
    pen.fill()
  }
}

function Line({
  label,
  help,
  testId,
  children,
}: {
  label: string
  help?: string
  testId: string
  children: ReactNode
}): ReactElement {
  return (
    <div title={help}>
      <dt>{label}</dt>
      <dd data-testid={`design-${testId}`}>{children}</dd>
    </div>
  )
}

export function DesignHelp(): ReactElement | null {
  const t = useT()
  const design = useDesign()
  const applies = useSolve((solve) => questionOf(solve) !== null)
  if (!applies) return null
  const ties = design?.ties
  const routes = (count: bigint): string =>
    count > MOST_SHOWN
      ? t('design.manyRoutes', { most: MOST_SHOWN })
      : t('design.routeCount', { routes: Number(count) })
  const miss = (by: Design['misses']['bfs']): string =>
    typeof by === 'string' ? t(`design.${by}`) : by > 0 ? t('design.misses', { by }) : t('design.finds')
  return (
    <dl className="design">
      <Line
        label={t('design.routes')}
        help={t(ties === null ? 'design.uncountedHelp' : 'design.routesHelp')}
        testId="routes"
      >
        {ties ? routes(ties.count) : ties === null && t('design.uncounted')}
        {ties && ties.count > 1 && (
          <span className="design-shared" title={t('design.shared')}>
            {t('design.share', { count: ties.shared.length })}
          </span>
        )}
      </Line>
      {(['bfs', 'coursework'] as const).map((search) => (
        <Line key={search} label={t(`design.${search}`)} help={t(`design.${search}Help`)} testId={search}>
          {design && miss(design.misses[search])}
        </Line>
      ))}
    </dl>
  )
}
