import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { sameAttempt } from '../../../core/map/attempt'
import type { ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { MedalBadge } from '../../ui/MedalBadge'
import { useDesk, useEdited, useLevelId, useMap, useSolve } from '../context'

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
              ['best', best],
            ] as const
          ).map(([whose, counts]) => (
            <tr key={whose} className={whose} data-testid={`tally-${whose}`}>
              <th scope="row">
                <i className="route-key" />
                {t(whose === 'best' ? 'stat.best' : isOwn ? 'verdict.you' : 'verdict.run')}
              </th>
              {PARTS.map((part) => (
                <td key={part}>{counts?.[part] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

/** After a finish: on to the next level, or, for an exercise, handing the run in. */
export function NextSteps({
  isFinished = true,
  children,
}: {
  isFinished?: boolean
  children?: ReactNode
}): ReactElement {
  const t = useT()
  const desk = useDesk()
  const shownLevel = useLevelId()
  const levelId = isFinished ? shownLevel : null
  const isExercise = useEdited(({ history }) => isFinished && history.content.exercise)
  const levels = useStore(desk.store, ({ library }) => library.levels)
  const next = levelId && levels.at(levels.findIndex(({ id }) => id === levelId) + 1)
  return (
    <div className="button-row">
      {next && (
        <button className="primary" data-testid="next-level" onClick={() => void desk.openLevel(next)}>
          {t('verdict.nextLevel')}
        </button>
      )}
      {levelId && !next && (
        <CommandButton id="home" text={t('verdict.allLevels')} className="primary" testId="all-levels" />
      )}
      {isExercise && <CommandButton id="saveRunAs" text className="primary" />}
      {children}
    </div>
  )
}
