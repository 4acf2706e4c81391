import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import type { Route } from '../../core/game/replay'
import type { Level } from '../../core/map/draft'
import { describeMistake } from '../../core/text/review'
import type { Livery } from '../art/pieces'
import { RunBoard } from '../board/RunBoard'
import { stacked } from '../board/view'
import { waysPainters } from '../board/ways'
import { outcomeOf, type Outcome } from '../model/map/outcome'
import type { RunChannel, ShownRun } from '../model/map/run-channel'
import { useCommands } from '../platform/commands'
import { useT } from '../platform/words'
import { Busy } from '../ui/Busy'
import { Timeline } from '../ui/Timeline'
import { Workspace } from '../ui/Workspace'
import { ActionList } from './ActionList'
import { useCamera } from './context'
import { MistakeCard, type Coaching } from './MistakeCard'
import { momentOf, usePicture } from './picture/on-screen'
import { WithSupplies } from './Supplies'
import { useHeat } from './useHeat'
import { badgeTool, useReview } from './useReview'
import { useRoutes } from './useRoutes'
import { ACTION_RATE, sceneOf, usePace, useWatchedRun } from './useWatchedRun'

export interface RunSummary {
  readonly run: ShownRun
  readonly outcome: Outcome
  /** What the review found, in short. */
  readonly sentence: ReactNode
  /** One mistake is on show, and not the whole routes. */
  readonly showsMistake: boolean
  /** The mistakes are still being looked for. */
  readonly isPending: boolean
  /** Of several equally good routes, the one that the run is compared with. */
  readonly best: Route | null
  /** The action that the viewer is looking at, from 0. */
  readonly inQuestion: number
}

interface Props extends Coaching {
  level: Level
  actions: string
  /** The route to review the run against. With null it is only played. */
  best: Route | null
  livery?: Livery
  /** Whose run it is, for a picture of it. */
  name?: string
  /** For the player's own run, which is loaded already. */
  playing?: RunChannel
  autoPlay?: boolean
  /** The mistake to open on, from 0. */
  opensOn?: number
  /** Before the timeline's own buttons. */
  tools?: ReactNode
  /** At the top of the panel. It stays, and keeps the focus, while one run gives way to another. */
  heading?: ReactNode
  /** Above the list of actions. Without it there is no panel, and the screen lays out the board and the bar itself. */
  panel?(this: void, findings: RunSummary): ReactNode
  /** Over the board. */
  children?: ReactNode
}

/** A run with its board, timeline and mistakes. It needs no document; within an open map it shares the camera and heat. */
export function RunView({
  best,
  livery = 'player',
  name,
  playing,
  panel,
  hidden,
  retry,
  ...props
}: Props): ReactElement {
  const t = useT()
  const { channel, run } = useWatchedRun(props.level, props.actions, playing)
  const { level } = run ?? props
  const { actions } = run?.record ?? props
  const position = run?.moment.position ?? 0
  const scene = sceneOf(channel)
  const camera = useCamera(level)
  usePace(scene)
  // The player's own run is restarted by the map, which clears it.
  useCommands('view', playing ? {} : { restart: () => channel.seek(0) })

  const reviewing = useReview(level, actions, best !== null)
  const { review, mistakes, isPending, paintBadges } = reviewing
  const hidesBest = hidden !== undefined
  const [chosen, setChosen] = useState<{ actions: string; index: number | null }>()
  const index = chosen?.actions === actions ? chosen.index : (props.opensOn ?? 0)
  const choose = (next: number | null): void => setChosen({ actions, index: next })
  const mistake = index === null ? undefined : mistakes.at(index)
  const [runId, before] = [run?.runId, mistake?.first]
  useEffect(() => {
    let isWanted = runId !== undefined
    // A finish is played out before the board goes back.
    if (before !== undefined) void scene.played().then(() => isWanted && channel.seek(before))
    return () => void (isWanted = false)
  }, [scene, channel, runId, before])
  const showRoutesAt = (place: number): Promise<unknown> => {
    choose(null)
    return channel.seek(place)
  }

  const drawn = position === before ? mistake : undefined
  const compared = review?.best ?? best
  const outcome = run ? outcomeOf(run.record, best?.tally.cost, mistakes) : 'under way'
  // An optimal run is a best route itself, and another beside it would look like a correction.
  const showsBest = !hidesBest && outcome !== 'optimal'
  const routes = mistake ? {} : { best: showsBest ? compared : null, [livery]: run?.record }
  const { heat, paintHeat, legend } = useHeat(level, actions, run?.moment)
  const { paintRoutes, paintOrder } = useRoutes(level, routes)
  const ways = useMemo(() => drawn && waysPainters(level, drawn, hidesBest), [level, drawn, hidesBest])
  const overlay = useMemo(
    () => stacked(paintHeat, paintRoutes, ways?.paintWays),
    [paintHeat, paintRoutes, ways],
  )
  const marks = useMemo(
    () => ways?.paintMarks ?? stacked(paintOrder, paintBadges),
    [ways, paintOrder, paintBadges],
  )
  const tool = mistake ? undefined : badgeTool(level, camera, mistakes, choose)
  const timelineMarks = useMemo(() => mistakes.map(({ first }) => first + 1), [mistakes])
  usePicture(() => {
    const shown = { ...momentOf(scene, run), heat }
    if (livery === 'best') return { ...shown, best: run && { ...run.record, name } }
    if (drawn && !hidesBest)
      return { ...shown, name, mistake: drawn, caption: describeMistake(t, level, drawn) }
    return { ...shown, name, best: routes.best, run: run?.record, mistakes }
  })

  const board = (
    <WithSupplies channel={channel}>
      <RunBoard {...{ level, scene, camera, livery, overlay, marks, tool }}>
        {legend}
        {props.children}
      </RunBoard>
    </WithSupplies>
  )
  const timeline = run && actions && (
    <Timeline
      key={run.runId}
      position={position}
      length={actions.length}
      rate={ACTION_RATE}
      onSeek={showRoutesAt}
      marks={timelineMarks}
      isQuiet={playing !== undefined}
      autoPlay={props.autoPlay}
    >
      {props.tools}
    </Timeline>
  )
  const bar = (
    <>
      {mistake && index !== null && (
        <MistakeCard
          {...{ level, reviewing, index, hidden, retry }}
          onChoose={(next) => (next === null ? void showRoutesAt(actions.length) : choose(next))}
        />
      )}
      {timeline}
    </>
  )
  if (!panel) {
    return (
      <>
        <div className="stage">{board}</div>
        <div className="bar">{bar}</div>
      </>
    )
  }
  const current = before ?? position - 1
  // At the end of the run, the eye is led back to where it first went wrong.
  const inView = (position === actions.length ? mistakes.at(0)?.first : undefined) ?? current
  const sentence = (
    <span data-testid="headline">
      {mistakes.length > 0 && !isPending && `${t('mistake.count', { count: mistakes.length })} `}
      {outcome === 'under way' && review?.mistakes.length === 0 && `${t('mistake.none')} `}
      {reviewing.remark}{' '}
      {mistakes.length > 0 && !mistake && (
        <button className="link" data-testid="one-by-one" onClick={() => choose(0)}>
          {t('mistake.oneByOne')}
        </button>
      )}
    </span>
  )
  const chooseAction = (action: number): void => {
    const within = mistakes.findIndex(({ first, last }) => first <= action && action <= last)
    if (within < 0) void showRoutesAt(action + 1)
    else choose(within)
  }
  const showsMistake = mistake !== undefined
  const side = (
    <>
      {props.heading}
      {run &&
        panel({
          run,
          outcome,
          sentence,
          showsMistake,
          isPending,
          best: compared,
          inQuestion: Math.max(0, inView),
        })}
      {isPending && <Busy job="review" />}
      <ActionList {...{ actions, review, current, inView }} onChoose={chooseAction} />
    </>
  )
  return (
    <Workspace bar={bar} panel={side}>
      {board}
    </Workspace>
  )
}
