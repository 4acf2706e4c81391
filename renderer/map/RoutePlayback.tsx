import { useMemo, type ReactElement, type ReactNode } from 'react'
import type { Level } from '../../core/map/draft'
import { describeTally } from '../../core/text/describe'
import type { Livery } from '../art/pieces'
import { routePainter } from '../board/overlays'
import { RunBoard } from '../board/RunBoard'
import { stacked } from '../board/view'
import { copyActions } from '../model/map/copies'
import { useCommands } from '../platform/commands'
import { useT } from '../platform/words'
import { Timeline } from '../ui/Timeline'
import { Workspace } from '../ui/Workspace'
import { ActionList } from './ActionList'
import { useStage } from './context'
import { momentOf, usePicture } from './picture/on-screen'
import { Scores } from './Scores'
import { useHeat } from './useHeat'
import { ACTION_RATE, usePace, useWatchedRun } from './useWatchedRun'

interface Props {
  level: Level
  actions: string
  livery: Livery
  /** At the top of the panel. */
  children: ReactNode
}

export function RoutePlayback({ level, actions, livery, children }: Props): ReactElement {
  const t = useT()
  const { map, camera, sceneOf } = useStage()
  const { best } = map
  const run = useWatchedRun(best, level, actions)
  const corners = run?.record.corners
  const position = run?.moment.position ?? 0
  const { heat, paintHeat, legend } = useHeat(level, actions, position)
  const overlay = useMemo(
    () => stacked(paintHeat, corners && routePainter(level, corners, livery)),
    [paintHeat, level, corners, livery],
  )
  usePicture(() => ({
    ...momentOf(sceneOf(best), run),
    heat,
    [livery === 'best' ? 'best' : 'run']: run?.record,
  }))
  usePace(best)
  useCommands('view', { copy: () => copyActions(map, actions), restart: () => best.seek(0) })

  const panel = (
    <>
      {children}
      {run && <Scores run={run} cost={run.moment.tally.cost} label={t('stat.costSoFar')} />}
      <p className="muted" data-testid="best-tally">
        {run && describeTally(t, run.record.tally)}
      </p>
      <ActionList actions={actions} current={position - 1} onChoose={(index) => void best.seek(index + 1)} />
    </>
  )
  const bar = run && (
    <Timeline
      key={run.runId}
      position={position}
      length={actions.length}
      rate={ACTION_RATE}
      onSeek={best.seek}
      autoPlay
    />
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <RunBoard scene={sceneOf(best)} livery={livery} {...{ level, camera, overlay }}>
        {legend}
      </RunBoard>
    </Workspace>
  )
}
