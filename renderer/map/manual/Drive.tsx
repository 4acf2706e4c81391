import { Crosshair, Lightbulb, Redo2, RotateCcw, Undo2 } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { actionAt } from '../../../core/map/attempt'
import { describeNoRoute } from '../../../core/text/describe'
import { routePainter } from '../../board/overlays'
import { RunBoard } from '../../board/RunBoard'
import { stacked } from '../../board/view'
import type { ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import { useCommands, useKeyContext } from '../../platform/commands'
import { useJob } from '../../platform/useJob'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { DrivingPad } from '../../ui/DrivingPad'
import { useSteering } from '../../ui/useSteering'
import { Workspace } from '../../ui/Workspace'
import { ActionList } from '../ActionList'
import { useMap, useSolve, useStage } from '../context'
import { momentOf, usePicture } from '../picture/on-screen'
import { Scores } from '../Scores'
import { upToLastShot, useHeat } from '../useHeat'
import { Briefing } from './Briefing'
import { Elapsed } from './Elapsed'
import { hintPainter } from './hint'
import { NextSteps, Verdict } from './Verdict'

/** A huge map is zoomed in to this many pixels a cell for driving, if it shows smaller than the least. */
const [LEAST_DRIVING_SCALE, DRIVING_SCALE] = [7, 32]

/** Apart from the view, so that keys pressed before the run's first report are not lost. */
export function useDrivingKeys(isDriving: boolean): void {
  const { driving } = useMap()
  useKeyContext(isDriving ? 'drive' : 'playback')
  useSteering((facing) => driving.drive({ kind: 'steer', facing }))
  useCommands('view', { fire: () => driving.drive({ kind: 'fire' }) })
}

function Stuck({ run: { level, record } }: { run: ShownRun }): ReactElement | null {
  const t = useT()
  const { driving } = useMap()
  const hasRoute = useSolve((solve) => bestRouteIn(solve) !== null)
  const shots = level.ammo !== null && hasRoute ? upToLastShot(record.actions) : ''
  const canReach = useJob(
    'canReachStar',
    useMemo(() => (shots ? { level, actions: shots } : null), [level, shots]),
  )
  if (canReach !== false) return null
  const undoShot = (): void => {
    for (let length = record.actions.length; length >= shots.length; length--)
      void driving.drive({ kind: 'undo' })
  }
  return (
    <div className="callout is-warning" role="alert" data-testid="stuck">
      <p>{t('drive.stuck')}</p>
      <button onClick={undoShot}>{t('drive.undoShot')}</button>
    </div>
  )
}

export function Drive({ run }: { run: ShownRun }): ReactElement {
  const t = useT()
  const {
    map: { driving, isHomework },
    camera,
    sceneOf,
  } = useStage()
  const player = driving.channel
  const scene = sceneOf(player)
  const { level, record, moment } = run
  const { actions } = record
  const [hintAfter, setHintAfter] = useState<string>()
  if (hintAfter !== undefined && hintAfter !== actions) setHintAfter(undefined)
  const hint = useJob(
    'hint',
    useMemo(() => (hintAfter === actions ? { level, actions } : null), [hintAfter, level, actions]),
  )
  const hinted = hint?.kind === 'solved' && hint.actions ? actionAt(hint.actions, 0) : null
  const { heat, paintHeat, legend } = useHeat(level, actions)
  usePicture(() => ({ ...momentOf(scene, run), heat, run: actions ? record : null }))

  useEffect(() => {
    void player.seek(Number.MAX_SAFE_INTEGER)
    const { scale } = camera.store.getState()
    if (scale < LEAST_DRIVING_SCALE) {
      camera.zoomBy(DRIVING_SCALE / scale)
      camera.centreOn(scene.pose)
    }
    return () => driving.stopwatch.pause()
  }, [driving, player, camera, scene])

  const askHint = async (): Promise<void> => {
    driving.noteHelp()
    // Waits its turn behind any keys still on their way, so the hint is for where they lead.
    await player.send({ kind: 'assist' })
    setHintAfter(player.run?.record.actions)
  }
  useCommands('view', { hint: !record.reached && !isHomework && askHint })

  const overlay = useMemo(
    () => stacked(paintHeat, record.reached && routePainter(level, record.corners, 'player')),
    [paintHeat, level, record],
  )
  const marks = useMemo(() => hinted && hintPainter(moment, hinted), [hinted, moment])

  const bar = (
    <div className="toolbar is-spread">
      <div className="button-group">
        <CommandButton id="undo" icon={Undo2} />
        <CommandButton id="redo" icon={Redo2} />
        <CommandButton id="restart" icon={RotateCcw} text />
      </div>
      <div className="button-group">
        <DrivingPad />
        <CommandButton id="fire" icon={Crosshair} text className="primary" />
      </div>
      {!isHomework && (
        <div className="button-group">
          <CommandButton id="hint" icon={Lightbulb} text />
          <CommandButton id="review" text />
        </div>
      )}
    </div>
  )
  const panel = (
    <>
      <Scores run={run} cost={record.tally.cost} label={t('stat.cost')}>
        <Elapsed />
      </Scores>
      {record.reached ? (
        <>
          <Verdict run={run} />
          <NextSteps>
            {!isHomework && <CommandButton id="review" text={t('verdict.showBest')} testId="show-best" />}
          </NextSteps>
        </>
      ) : (
        <Briefing run={run} />
      )}
      <Stuck run={run} />
      {hint && (
        <p className="callout is-hint" role="status" data-testid="hint-text">
          {hint.kind === 'solved'
            ? hinted && t('drive.hint', { action: t(`action.${hinted}`) })
            : describeNoRoute(t, hint)}
        </p>
      )}
      {actions && <ActionList actions={actions} current={actions.length - 1} />}
    </>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <RunBoard scene={scene} livery="player" {...{ level, camera, overlay, marks }}>
        {legend}
      </RunBoard>
    </Workspace>
  )
}
