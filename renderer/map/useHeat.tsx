import { useMemo, useState, type ReactElement } from 'react'
import type { Heat } from '../../core/coach/heat'
import type { Moment } from '../../core/game/report'
import type { Level } from '../../core/map/draft'
import { HeatLegend } from '../board/HeatLegend'
import { heatPainter } from '../board/tints'
import type { Painter } from '../board/view'
import { useCall, useProgress } from '../platform/useCall'
import { useT } from '../platform/words'
import { useHelpShown, useShowsHeat } from './context'

/** Only shots change the walls and the shells, so work that depends on those alone need not follow each move. */
export function upToLastShot(actions: string, position = actions.length): string {
  return position === 0 ? '' : actions.slice(0, actions.lastIndexOf('F', position - 1) + 1)
}

type Progress = Pick<Moment, 'position' | 'taken'>

/** Actions that leave the same walls and stars as these. They stay the same from one move to the next. */
function useDecisiveActions(actions: string, { position, taken }: Progress): string {
  const shots = upToLastShot(actions, position)
  const played = taken.length > 0 ? actions.slice(0, position) : shots
  const [kept, keep] = useState({ played, taken: taken.length })
  if (kept.taken === taken.length && kept.played.length >= shots.length && played.startsWith(kept.played))
    return kept.played
  keep({ played, taken: taken.length })
  return played
}

/** Stays out of sight unless the work takes long enough to report its progress. */
function Working(): ReactElement | null {
  const t = useT()
  return useProgress('heat') === null ? null : <p className="legend">{t('heat.working')}</p>
}

export function useHeat(
  level: Level | null,
  actions = '',
  progress: Progress = { position: 0, taken: [] },
): { heat?: Heat; paintHeat?: Painter; legend?: ReactElement } {
  const t = useT()
  const isShown = useShowsHeat()
  // With no star left there would be nothing to show, so a finished run shows the heat of its start.
  const isUnderWay = isShown && progress.taken.length !== level?.stars.length
  const played = useDecisiveActions(actions, isUnderWay ? progress : { position: 0, taken: [] })
  const { reply: heat, status } = useCall('heat', isShown && level ? { level, actions: played } : undefined)
  const paintHeat = useMemo(() => (heat && level ? heatPainter(level, heat) : undefined), [heat, level])
  useHelpShown(isShown)
  if (!heat) return { legend: status === 'waiting' ? <Working /> : undefined }
  const label = t(heat.ignoresAmmo ? 'heat.ignoringAmmo' : 'heat.legend')
  const legend = heat.costs.some((cost) => cost >= 0) ? (
    <HeatLegend
      label={heat.isEstimate ? t('heat.estimated', { legend: label }) : label}
      least={heat.least}
      most={heat.most}
    />
  ) : (
    <p className="legend">{t('heat.none')}</p>
  )
  return { heat, paintHeat, legend }
}
