import { Crosshair, Lightbulb, Redo2, RotateCcw, Undo2 } from 'lucide-react'
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import type { Level } from '../../../core/map/draft'
import { RunBoard } from '../../board/RunBoard'
import { stacked, type Painter } from '../../board/view'
import { bestRouteIn } from '../../model/map/solving'
import { useCommands, useKeyContext } from '../../platform/commands'
import { useIsPhone } from '../../platform/device'
import { CommandButton } from '../../ui/CommandButton'
import { DrivingPad } from '../../ui/DrivingPad'
import { useSteering } from '../../ui/useSteering'
import { Workspace } from '../../ui/Workspace'
import { useMap, useShowsHeat, useSolve, useStage } from '../context'
import { momentOf, usePicture } from '../picture/on-screen'
import { WithSupplies } from '../Supplies'
import { useHeat } from '../useHeat'
import { badgeTool, useReview, type Reviewing } from '../useReview'
import { useRoutes } from '../useRoutes'
import { sceneOf } from '../useWatchedRun'
import { DrivePanel } from './DrivePanel'
import { useGhost } from './ghost'
import { ThumbPad } from './ThumbPad'
import { useAiming } from './useAiming'
import { useHint } from './useHint'
import { useIsGold } from './useIsGold'
import { useRun } from './useRun'
import { useSketch } from './useSketch'

/** A huge map is zoomed in to this many pixels a cell for driving, if it shows smaller than the least. */
const [LEAST_DRIVING_SCALE, DRIVING_SCALE] = [7, 32]
/** A phone's pixels are smaller, and a finger must find a cell. */
const LEAST_PHONE_SCALE = 16

/** Apart from the view, so that keys pressed before the run's first report are not lost. */
export function useDrivingKeys(isDriving: boolean): void {
  const { driving } = useMap()
  useKeyContext(isDriving ? 'drive' : 'playback')
  useSteering((facing) => driving.drive({ kind: 'steer', facing }))
  useCommands('view', { fire: () => driving.drive({ kind: 'fire' }) })
}

interface BoardProps {
  level: Level
  paintHeat?: Painter
  reviewing: Reviewing
  paintHint: Painter | null
  children: ReactNode
}

/** The tank is drawn from each reply by the scene. This renders only when something else on the board changes. */
function DriveBoard({ level, paintHeat, reviewing, paintHint, children }: BoardProps): ReactElement {
  const { mistakes, paintBadges } = reviewing
  const { map, camera } = useStage()
  const finished = useRun(({ record }) => (record.reached ? record : null))
  const { tool, paintAim } = useAiming(level)
  const { tracer, paintSketch } = useSketch()
  const paintGhost = useGhost(level)
  const { paintRoutes, paintOrder } = useRoutes(level, { player: finished })
  const overlay = useMemo(
    () => stacked(paintHeat, paintGhost, paintRoutes),
    [paintHeat, paintGhost, paintRoutes],
  )
  const marks = useMemo(
    () => stacked(paintBadges, paintOrder, paintHint, paintAim, paintSketch),
    [paintBadges, paintOrder, paintHint, paintAim, paintSketch],
  )
  return (
    <RunBoard
      scene={sceneOf(map.driving.channel)}
      livery="player"
      tool={
        finished
          ? badgeTool(level, camera, mistakes, (index) => map.showManual('review', index))
          : { ...tool, tracer }
      }
      {...{ level, camera, overlay, marks }}
    >
      {children}
    </RunBoard>
  )
}

/** An ordinary key does not render this. `children` go over the board. */
export function Drive({ level, children }: { level: Level; children: ReactNode }): ReactElement {
  const {
    map: { driving, allows },
    camera,
  } = useStage()
  const isPhone = useIsPhone()
  const player = driving.channel
  const scene = sceneOf(player)
  const finished = useRun(({ record }) => (record.reached ? record : null))
  const { paintHint, hintText } = useHint(level)
  const isWanted = useSolve((solve) => allows.review && finished !== null && bestRouteIn(solve) !== null)
  const reviewing = useReview(level, finished?.actions ?? '', isWanted)
  const isGold = useIsGold()
  const showsHeat = useShowsHeat()
  const heated = useRun(({ record }) => (showsHeat ? record : undefined))
  const { heat, paintHeat, legend } = useHeat(
    level,
    heated?.actions,
    heated && { position: heated.actions.length, taken: heated.taken },
  )
  usePicture(() => {
    const { run } = player
    return { ...momentOf(scene, run), heat, run: run?.record.actions ? run.record : null }
  })

  useEffect(() => {
    void player.seek(Number.MAX_SAFE_INTEGER)
    const { scale } = camera.store.getState()
    if (scale < (isPhone ? LEAST_PHONE_SCALE : LEAST_DRIVING_SCALE)) {
      camera.zoomBy(DRIVING_SCALE / scale)
      camera.centreOn(scene.pose)
    }
  }, [player, camera, scene, isPhone])

  const bar = (
    <div className="toolbar is-spread">
      <div className="button-group">
        <CommandButton id="undo" icon={Undo2} />
        <CommandButton id="redo" icon={Redo2} />
        <CommandButton id="restart" icon={RotateCcw} text />
      </div>
      {!isGold && (
        <div className="button-group">
          <DrivingPad />
          <CommandButton id="fire" icon={Crosshair} text className={finished ? undefined : 'primary'} />
        </div>
      )}
      {(allows.hint || allows.review) && !isGold && (
        <div className="button-group">
          {allows.hint && <CommandButton id="hint" icon={Lightbulb} text />}
          {allows.review && <CommandButton id="review" text />}
        </div>
      )}
    </div>
  )
  return (
    <Workspace
      bar={isPhone ? <ThumbPad isFinished={finished !== null} /> : bar}
      panel={<DrivePanel level={level} hint={hintText} reviewing={reviewing} />}
    >
      <WithSupplies channel={player}>
        <DriveBoard {...{ reviewing, level, paintHeat, paintHint }}>
          {legend}
          {children}
        </DriveBoard>
      </WithSupplies>
    </Workspace>
  )
}
