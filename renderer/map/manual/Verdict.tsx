import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import type { Tally } from '../../../core/game/step'
import { sameAttempt } from '../../../core/map/attempt'
import type { ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import { useT } from '../../platform/words'
import { MedalBadge } from '../../ui/MedalBadge'
import { useMap, useSolve } from '../context'

const PARTS = ['moves', 'turns', 'shots', 'cost'] as const

/** A finished run's cost against the optimum. */
export function Verdict({
  run,
  isOwn = true,
  children,
}: {
  run: ShownRun
  isOwn?: boolean
  children?: ReactNode
}): ReactElement {
  const t = useT()
  const { tally, assisted } = run.record
  const best = useSolve(bestRouteIn)?.tally
  const finish = useStore(useMap().driving.finish, (last) =>
    isOwn && last && sameAttempt(last.run, run.record) ? last : null,
  )
  // How the optimum divides into moves, turns and shots is a hint.
  const hinted = useMap().isHomework ? best && { cost: best.cost } : best
  const over = best && tally.cost - best.cost
  return (
    <section className="verdict" data-testid="verdict" aria-label={t('verdict.label')}>
      <p role="status">
        <strong>
          {over === undefined
            ? t('verdict.reached')
            : over === 0
              ? t('verdict.perfect')
              : t('verdict.over', { over })}
        </strong>{' '}
        {children}
      </p>
      {(finish || assisted) && (
        <p className="personal-best">
          {finish && <MedalBadge medal={finish.run.medal} />}
          {finish && <span>{t(finish.isBest ? 'verdict.newBest' : `medal.${finish.run.medal}`)}</span>}
          {assisted && (
            <span className="tag" data-testid="assisted">
              {t('grading.assisted')}
            </span>
          )}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <td />
            {PARTS.map((part) => (
              <th key={part}>
                {t(part === 'turns' && run.level.turns === 'free' ? 'verdict.freeTurns' : `verdict.${part}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(
            [
              ['player', tally],
              ['best', hinted],
            ] as const
          ).map(([whose, counts]) => (
            <tr key={whose} className={whose} data-testid={`tally-${whose}`}>
              <th scope="row">
                <i className="route-key" />
                {t(whose === 'best' ? 'stat.best' : isOwn ? 'verdict.you' : 'verdict.run')}
              </th>
              {PARTS.map((part) => (
                <td key={part}>{(counts as Partial<Tally> | undefined)?.[part] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
