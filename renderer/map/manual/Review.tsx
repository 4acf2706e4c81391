import { RotateCcw } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { bestRouteIn } from '../../model/map/solving'
import { useIsPhone } from '../../platform/device'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { ShowBetter } from '../answer'
import { useHelpShown, useMap, useMapState, useSolve } from '../context'
import { RunView, type RunSummary } from '../RunView'
import { Scores } from '../Scores'
import { NextSteps } from './NextSteps'
import { useRun } from './useRun'
import { Verdict } from './Verdict'

/** The player's own run, which can be taken up again from any action. */
export function Review({ children }: { children?: ReactNode }): ReactElement {
  const t = useT()
  const map = useMap()
  const run = useRun((shown) => shown)
  const best = useSolve(bestRouteIn)
  const { actions, reached, tally } = run.record
  const hidesBest = useMapState(() => map.guardsAnswer)
  const opensOn = useMapState((state) => state.firstShown)
  // A phone's timeline has no room for a word, and the icon alone looks like "to the start".
  const isPhone = useIsPhone()
  useHelpShown(!hidesBest)
  const panel = ({
    outcome,
    sentence,
    showsMistake,
    isPending,
    inQuestion,
    best: compared,
  }: RunSummary): ReactElement => {
    const isLost = outcome === 'lost'
    const retry = !showsMistake && !isPending && outcome !== 'optimal' && (
      <button
        className={isLost ? 'primary' : undefined}
        data-testid="retry"
        onClick={() => void map.retryFrom(inQuestion)}
      >
        {t('review.retry', { number: inQuestion + 1 })}
      </button>
    )
    return (
      <>
        <Scores cost={tally.cost} label={t('stat.cost')} />
        <Verdict run={run} compared={compared} isLost={isLost}>
          {sentence}
        </Verdict>
        {reached ? (
          <NextSteps run={run}>{retry}</NextSteps>
        ) : isLost ? (
          retry
        ) : (
          <div className="button-row">
            {retry}
            <CommandButton id="review" text={t('review.carryOn')} className="primary" />
          </div>
        )}
      </>
    )
  }
  return (
    <RunView
      level={run.level}
      playing={map.driving.channel}
      tools={!isPhone && <CommandButton id="restart" icon={RotateCcw} text />}
      hidden={hidesBest ? <ShowBetter /> : undefined}
      retry={({ first }) => void map.retryFrom(first)}
      {...{ actions, best, panel, opensOn }}
    >
      {children}
    </RunView>
  )
}
