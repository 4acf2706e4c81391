import { useMemo, type ReactElement, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { Route } from '../../../core/game/replay'
import { sameAttempt } from '../../../core/map/attempt'
import type { ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import { useCall } from '../../platform/useCall'
import { useT } from '../../platform/words'
import { Comparison } from '../Comparison'
import { useMap, useSolve } from '../context'
import { DailyStreak } from './DailyStreak'
import { MedalPicture } from './Prizes'

interface Props {
  run: ShownRun
  /** The best route that the review's words are about. */
  compared?: Route | null
  isLost?: boolean
  children?: ReactNode
}

/** The player's own run against the optimum, with the medal that it has just won. */
export function Verdict({ run, compared, isLost, children }: Props): ReactElement {
  const t = useT()
  const map = useMap()
  const best = useSolve((solve) => compared ?? bestRouteIn(solve))?.tally
  const finish = useStore(map.driving.finish, (last) =>
    last && map.allows.records && sameAttempt(last.run, run.record) ? last : null,
  )
  const hinted = map.allows.bestTally ? best : best && { cost: best.cost }
  const { assisted } = run.record
  const levels = useMemo(() => [run.level], [run.level])
  const isKept = map.allows.records && run.record.reached && !finish
  const kept = useCall('progressOn', isKept ? { player: map.player, levels } : undefined, best?.cost)
    .reply?.[0].best
  // A run finished on an earlier visit gets the personal best's medal only at that cost. Otherwise the best is named.
  const isRecord = kept?.cost === run.record.tally.cost
  const medal = finish?.run.medal ?? kept?.medal
  const honours = (medal || assisted) && (
    <p className={finish ? 'honours is-fresh' : 'honours'}>
      {medal && <MedalPicture medal={medal} />}
      <span className="honours-words">
        {medal && <strong data-testid="celebration">{t(`medal.${medal}`)}</strong>}
        {kept && !isRecord && t('drive.personalBest', kept)}
        {finish?.isBest && !finish.isFirst && t('verdict.newBest')}
        {medal && map.composedAs?.kind === 'daily' && <DailyStreak />}
        {assisted && (
          <span className="tag" data-testid="assisted">
            {t('helped.mark')}
          </span>
        )}
      </span>
    </p>
  )
  return (
    <Comparison run={run} best={hinted} name={t('verdict.you')} {...{ isLost, honours }}>
      {children}
    </Comparison>
  )
}
