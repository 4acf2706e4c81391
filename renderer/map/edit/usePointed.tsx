import { useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { samePuzzle, type Draft, type Level } from '../../../core/map/draft'
import { pointAt, rectHolds } from '../../../core/map/geometry'
import { tweaked } from '../../../core/map/tweak'
import { disc } from '../../art/pen'
import { framePainter } from '../../board/overlays'
import type { Routes } from '../../board/routes'
import { centreOf, visibleCells, type Painter } from '../../board/view'
import { useMap } from '../context'

function dotsPainter(level: Level, cells: readonly number[]): Painter {
  return (pen, view) => {
    const radius = Math.max(1.5, view.scale * 0.15)
    const visible = visibleCells(view, level)
    for (const index of cells) {
      const cell = pointAt(level, index)
      if (!rectHolds(visible, cell)) continue
      const { x, y } = centreOf(view, cell)
      if (radius > 2) disc(pen, view.palette.casing, x, y, radius + 2)
      disc(pen, view.palette.player, x, y, radius)
    }
  }
}

interface Shown {
  /** The map to draw, with any change that is on offer. */
  readonly draft: Draft
  /** These join the best route, or replace it. */
  readonly routes?: Routes
  readonly dots?: Painter
  readonly frame?: Painter
  readonly legend?: ReactElement
}

/** What the board shows of the sentence or the offer that is being pointed at in the panel. */
export function usePointed(draft: Draft): Shown {
  const pointed = useStore(useMap().editor.designing.store, (state) => state.pointed)
  return useMemo(() => {
    if (!pointed || !samePuzzle(pointed.level, draft)) return { draft }
    const { level, key, route, cells, offer } = pointed
    const legend = (
      <div className="legend is-above" data-testid="design-key">
        {route && <b className="route-key" />}
        {key}
      </div>
    )
    // As a run, whose stars are numbered from 1 even if it is stranded before the last.
    const player = route && { corners: route.corners, taken: route.order }
    if (!offer) return { draft, legend, routes: { player }, dots: cells && dotsPainter(level, cells) }
    return {
      draft: tweaked(draft, offer.change),
      legend,
      routes: { best: offer.best },
      frame: offer.change.cell && framePainter(offer.change.cell, 'selection'),
    }
  }, [pointed, draft])
}
