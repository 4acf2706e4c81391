import type { ReactElement, ReactNode } from 'react'
import { sameAttempt } from '../../core/map/attempt'
import { openLevel } from '../document/opening'
import { levelIdOf, useDocument } from '../document/store'
import type { ShownRun } from '../play/runs'
import { bestRouteIn, useSolve } from '../play/solve'
import { useShell, useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { MedalBadge } from '../ui/MedalBadge'
import { useFinish } from './driving'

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
  const finish = useFinish((last) =>
    isOwn && last.runId === run.runId && last.finish && sameAttempt(last.finish.run, run.record)
      ? last.finish
      : null,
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
  const levelId = useDocument((document) => (isFinished ? levelIdOf(document) : null))
  const isExercise = useDocument((document) => isFinished && document.history.draft.exercise)
  const levels = useShell((shell) => shell.library.levels)
  const next = levelId && levels.at(levels.findIndex(({ id }) => id === levelId) + 1)
  return (
    <div className="button-row">
      {next && (
        <button className="primary" data-testid="next-level" onClick={() => void openLevel(next)}>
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
