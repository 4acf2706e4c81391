import { useMemo, type ReactElement, type ReactNode } from 'react'
import type { Route } from '../../core/game/replay'
import type { Level } from '../../core/map/draft'
import { describeTally } from '../../core/text/describe'
import { routePainter } from '../board/overlays'
import { RunBoard } from '../board/RunBoard'
import { stacked } from '../board/view'
import { copyActions } from '../manual/driving'
import { ActionList } from '../play/ActionList'
import { camera } from '../play/mode'
import { best } from '../play/runs'
import { Scores } from '../play/Scores'
import { useHeat } from '../play/useHeat'
import { ACTION_RATE, usePace, useWatchedRun } from '../play/useWatchedRun'
import { useCommands } from '../shell/commands'
import { useT } from '../shell/store'
import { Timeline } from '../ui/Timeline'
import { Workspace } from '../ui/Workspace'

interface Props {
  level: Level
  route: Route
  tabs: ReactNode
  children?: ReactNode
}

export function RoutePlayback({ level, route, tabs, children }: Props): ReactElement {
  const t = useT()
  const { actions } = route
  const run = useWatchedRun(best, level, actions)
  const position = run?.moment.position ?? 0
  const { paintHeat, legend } = useHeat(level, actions, position)
  const overlay = useMemo(
    () => stacked(paintHeat, routePainter(level, route.corners, 'best')),
    [paintHeat, level, route],
  )
  usePace(best)
  useCommands({ copy: () => copyActions(actions), restart: () => best.seek(0) })

  const panel = (
    <>
      {tabs}
      {children}
      {run && <Scores run={run} cost={run.moment.tally.cost} label={t('stat.costSoFar')} />}
      <p className="muted" data-testid="best-tally">
        {describeTally(t, route.tally)}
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
      <RunBoard scene={best.scene} livery="best" {...{ level, camera, overlay }}>
        {legend}
      </RunBoard>
    </Workspace>
  )
}
