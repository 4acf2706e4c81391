import { RotateCcw } from 'lucide-react'
import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import type { Mistake } from '../../../core/coach/review'
import { actionAt } from '../../../core/map/attempt'
import { describeFirstMistake, describeNoRoute } from '../../../core/text/describe'
import { badgesPainter } from '../../board/overlays'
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
import { WithSupplies } from '../Supplies'
import { useHeat } from '../useHeat'
import { useRoutes } from '../useRoutes'
import { ACTION_RATE, usePace } from '../useWatchedRun'
import { Elapsed } from './Elapsed'
import { NextSteps } from './NextSteps'
import { Verdict } from './Verdict'

interface Props {
  channel: RunChannel
  run: ShownRun
  /** Left out for somebody else's run. */
  onRetry?: (position: number) => void
  heading?: ReactNode
  /** Whose run it is, for a picture of it. */
  name?: string
  /** Over the board. */
  children?: ReactNode
}

export function Review({ channel, run, onRetry, heading, name, children }: Props): ReactElement {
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

  const { heat, paintHeat, legend } = useHeat(level, actions, run.moment)
  useHelpShown(onRetry !== undefined)
  usePace(channel)
  const shownBest = wayOn?.kind === 'solved' ? wayOn : route
  const { paintRoutes, paintOrder } = useRoutes(level, { best: shownBest, player: record })
  const overlay = useMemo(() => stacked(paintHeat, paintRoutes), [paintHeat, paintRoutes])
  const marks = useMemo(
    () => stacked(paintOrder, review && badgesPainter(level, review.mistakes)),
    [paintOrder, review, level],
  )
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
  const isPerfect = record.reached && record.tally.cost === route?.tally.cost
  const retry = onRetry && !isPerfect && (
    <button data-testid="retry" title={t('review.retryIsAssisted')} onClick={() => onRetry(retryAt)}>
      {t('review.retry', { number: retryAt + 1 })}
    </button>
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
      {onRetry && record.reached && (
        <NextSteps run={run}>
          {retry}
          <CommandButton id="race" text={t('race.short')} />
        </NextSteps>
      )}
      {onRetry && !record.reached && (
        <div className="button-row">
          {retry}
          <CommandButton id="review" text={t('review.carryOn')} className="primary" />
        </div>
      )}
      <ActionList
        actions={actions}
        review={review}
        current={selected ? position : position - 1}
        inView={position === actions.length ? first?.position : undefined}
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
      isQuiet={onRetry !== undefined}
    >
      {onRetry && <CommandButton id="restart" icon={RotateCcw} text />}
    </Timeline>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <WithSupplies run={run}>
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
          {children}
        </RunBoard>
      </WithSupplies>
    </Workspace>
  )
}
