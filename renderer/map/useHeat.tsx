import { useMemo, type ReactElement } from 'react'
import type { Heat } from '../../core/coach/heat'
import type { Level } from '../../core/map/draft'
import { HeatLegend } from '../board/HeatLegend'
import { heatPainter } from '../board/overlays'
import type { Painter } from '../board/view'
import { useJob } from '../platform/useJob'
import { useT } from '../platform/words'
import { useHelpShown, useMapState } from './context'

/** Only shots change the walls and the shells, so work that depends on those alone need not follow each move. */
export function upToLastShot(actions: string, position = actions.length): string {
  return position === 0 ? '' : actions.slice(0, actions.lastIndexOf('F', position - 1) + 1)
}

export function useHeat(
  level: Level | null,
  actions: string,
  position?: number,
): { heat?: Heat; paintHeat?: Painter; legend?: ReactElement } {
  const t = useT()
  const isShown = useMapState((state) => state.showsHeat)
  const shots = isShown ? upToLastShot(actions, position) : ''
  const heat = useJob(
    'heat',
    useMemo(() => (isShown && level ? { level, actions: shots } : null), [isShown, level, shots]),
  )
  const paintHeat = useMemo(() => (heat && level ? heatPainter(level, heat) : undefined), [heat, level])
  useHelpShown(isShown)
  const legend = heat && (
    <HeatLegend label={t(heat.ignoresAmmo ? 'heat.ignoringAmmo' : 'heat.legend')} most={heat.most} />
  )
  return { heat, paintHeat, legend }
}
