import { useMemo, type ReactElement } from 'react'
import type { Level } from '../../core/map/draft'
import { HEAT_STOPS, heatPainter } from '../board/overlays'
import type { Painter } from '../board/view'
import { useT } from '../shell/store'
import { useJob } from '../shell/useJob'
import { useHelpShown } from './help'
import { usePlay } from './mode'

const RAMP = `linear-gradient(to right, ${HEAT_STOPS.map((stop) => `rgb(${stop.join(' ')})`).join(', ')})`

/** Only shots change the walls and the shells, so work that depends on those alone need not follow each move. */
export function upToLastShot(actions: string, position = actions.length): string {
  return position === 0 ? '' : actions.slice(0, actions.lastIndexOf('F', position - 1) + 1)
}

export function useHeat(
  level: Level | null,
  actions: string,
  position?: number,
): { paintHeat?: Painter; legend?: ReactElement } {
  const t = useT()
  const isShown = usePlay((play) => play.showsHeat)
  const shots = isShown ? upToLastShot(actions, position) : ''
  const heat = useJob(
    'heat',
    useMemo(() => (isShown && level ? { level, actions: shots } : null), [isShown, level, shots]),
  )
  const paintHeat = useMemo(() => (heat && level ? heatPainter(level, heat) : undefined), [heat, level])
  useHelpShown(isShown)
  const legend = heat && (
    <div className="legend" data-testid="heat-legend">
      <span>{t(heat.ignoresAmmo ? 'heat.ignoringAmmo' : 'heat.legend')}</span>
      0<i style={{ background: RAMP }} />
      {heat.most}
    </div>
  )
  return { paintHeat, legend }
}
