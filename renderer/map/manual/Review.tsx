import { RotateCcw } from 'lucide-react'
import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import type { Mistake } from '../../../core/coach/review'
import { actionAt } from '../../../core/map/attempt'
import { describeFirstMistake, describeNoRoute } from '../../../core/text/describe'
import { badgesPainter, routePainter } from '../../board/overlays'
import { RunBoard } from '../../board/RunBoard'
import { stacked } from '../../board/view'
import { RunChannel, type ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import { useJob } from '../../platform/useJob'
import { useT } from '../../platform/words'
import { Busy } from '../../ui/Busy'
import { CommandButton } from '../../ui/CommandButton'
import { Timeline } from '../../ui/Timeline'
import { Workspace } from '../../ui/Workspace'
import { ActionList } from '../ActionList'
import { useHelpShown, useSolve, useStage } from '../context'
import { momentOf, usePicture } from '../picture/on-screen'
import { Scores } from '../Scores'
import { useHeat } from '../useHeat'
import { ACTION_RATE, usePace } from '../useWatchedRun'
import { Elapsed } from './Elapsed'
import { NextSteps, Verdict } from './Verdict'

interface Props {
  channel: RunChannel
  run: ShownRun
  /** Left out for somebody else's run. */
  onRetry?: (position: number) => void
  heading?: ReactNode
  /** Whose run it is, for a picture of it. */
  name?: string
}

export function Review({ channel, run, onRetry, heading, name }: Props): ReactElement {
  const t = useT()
  const { camera, sceneOf } = useStage()
  const { level, record } = run
  const { actions } = record
  const { position } = run.moment
  const route = useSolve(bestRouteIn)
  // With no route at all there is nothing to lose, and no action to blame.
  const answer = useJob(
    'review',
    useMemo(() => route && { level, actions }, [route, level, actions]),
  )
  const review = answer?.kind === 'reviewed' ? answer : undefined
  const first = review?.mistakes.at(0)

  const [chosen, setChosen] = useState<Mistake>()
  const selected = chosen?.position === position && review?.mistakes.includes(chosen) ? chosen : undefined
  const wayOn = useJob(
    'wayOn',
    useMemo(
      () => (selected ? { level, actions: actions.slice(0, selected.position) } : null),
      [selected, level, actions],
    ),
  )
  const choose = (index: number): void => {
    const mistake = review?.mistakes.find((candidate) => candidate.position === index)
    setChosen(mistake)
    void channel.seek(mistake ? index : index + 1)
  }
  const retryAt =
    selected?.position ?? (position === actions.length && first ? first.position : Math.max(0, position - 1))

  const { heat, paintHeat, legend } = useHeat(level, actions, position)
  useHelpShown(onRetry !== undefined)
  usePace(channel)
  const shownBest = wayOn?.kind === 'solved' ? wayOn : route
  const overlay = useMemo(
    () =>
      stacked(
        paintHeat,
        shownBest && routePainter(level, shownBest.corners, 'best', true),
        routePainter(level, record.corners, 'player', true),
      ),
    [paintHeat, shownBest, level, record],
  )
  const marks = useMemo(() => review && badgesPainter(level, review.mistakes), [review, level])
  usePicture(() => ({
    ...momentOf(sceneOf(channel), run),
    heat,
    name,
    best: shownBest,
    run: record,
    mistakes: review?.mistakes,
  }))
  const timelineMarks = useMemo(() => review?.mistakes.map((mistake) => mistake.position + 1), [review])

  const sentence = (
    <span data-testid="first-mistake">
      {answer?.kind === 'limit' && describeNoRoute(t, answer)}
      {review && describeFirstMistake(t, first)}
      {review && review.ignoredCount > 0 && ` ${t('mistake.ignored', { count: review.ignoredCount })}`}
    </span>
  )
  const panel = (
    <>
      {heading}
      <Scores run={run} cost={record.tally.cost} label={t(onRetry ? 'stat.cost' : 'stat.runCost')}>
        {onRetry && <Elapsed />}
      </Scores>
      {record.reached ? (
        <Verdict run={run} isOwn={Boolean(onRetry)}>
          {sentence}
        </Verdict>
      ) : (
        <p>
          <strong>{t('review.unfinished')}</strong> {sentence}
        </p>
      )}
      {route && !answer && <Busy job="review" />}
      {onRetry && (
        <NextSteps isFinished={record.reached}>
          <button
            className={first ? 'primary' : undefined}
            data-testid="retry"
            onClick={() => onRetry(retryAt)}
          >
            {t('review.retry', { number: retryAt + 1 })}
          </button>
          {record.reached ? (
            <CommandButton id="race" text />
          ) : (
            <CommandButton id="review" text={t('review.carryOn')} />
          )}
        </NextSteps>
      )}
      <ActionList
        actions={actions}
        review={review}
        current={selected ? position : position - 1}
        onChoose={choose}
      />
    </>
  )
  const bar = (
    <Timeline
      position={position}
      length={actions.length}
      rate={ACTION_RATE}
      onSeek={channel.seek}
      marks={timelineMarks}
    >
      {onRetry && <CommandButton id="restart" icon={RotateCcw} text />}
    </Timeline>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <RunBoard scene={sceneOf(channel)} livery="player" {...{ level, camera, overlay, marks }}>
        {legend}
        {selected && wayOn?.kind === 'solved' && (
          <p className="caption" role="status" data-testid="way-on">
            {t('review.wayOn', {
              number: selected.position + 1,
              kind: t(`kind.${selected.kind}`),
              action: t(`action.${actionAt(wayOn.actions, 0)}`),
              total: wayOn.tally.cost,
            })}
          </p>
        )}
      </RunBoard>
    </Workspace>
  )
}
