import { useMemo, type ReactElement, type ReactNode } from 'react'
import type { Level } from '../../core/map/draft'
import { describeTally } from '../../core/text/describe'
import type { Livery } from '../art/pieces'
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
import { WithSupplies } from './Supplies'
import { useHeat } from './useHeat'
import { useRoutes } from './useRoutes'
import { ACTION_RATE, usePace, useWatchedRun } from './useWatchedRun'

interface Props {
  level: Level
  actions: string
  livery: Livery
  /** For a route that is not known to be optimal. */
  name?: string
  /** At the top of the panel. */
  children: ReactNode
}

export function RoutePlayback({ level, actions, livery, name, children }: Props): ReactElement {
  const t = useT()
  const { map, camera, sceneOf } = useStage()
  const { best } = map
  const run = useWatchedRun(best, level, actions)
  const position = run?.moment.position ?? 0
  const { heat, paintHeat, legend } = useHeat(level, actions, run?.moment)
  const { paintRoutes, paintOrder } = useRoutes(run?.level, { [livery]: run?.record })
  const overlay = useMemo(() => stacked(paintHeat, paintRoutes), [paintHeat, paintRoutes])
  usePicture(() => ({
    ...momentOf(sceneOf(best), run),
    heat,
    [livery === 'best' ? 'best' : 'run']: run && { ...run.record, name },
  }))
  usePace(best)
  useCommands('view', { copy: () => copyActions(map, actions), restart: () => best.seek(0) })

  const panel = (
    <>
      {children}
      {run && <Scores run={run} cost={run.moment.tally.cost} label={t('stat.costSoFar')} />}
      <p className="muted" data-testid="best-tally">
        {name && <strong className="route-name">{name}</strong>}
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
      <WithSupplies run={run}>
        <RunBoard scene={sceneOf(best)} livery={livery} marks={paintOrder} {...{ level, camera, overlay }}>
          {legend}
        </RunBoard>
      </WithSupplies>
    </Workspace>
  )
}
