import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { Exhibit } from '../../core/check/report'
import type { Livery } from '../art/pieces'
import { Camera } from '../board/camera'
import { routePainter } from '../board/overlays'
import { RunBoard } from '../board/RunBoard'
import { stacked } from '../board/view'
import { useZoomCommands } from '../board/zoom'
import { sceneFor } from '../map/context'
import { ACTION_RATE, usePaceOf, useWatchedRun } from '../map/useWatchedRun'
import { RunChannel } from '../model/map/run-channel'
import { PAGE_BRIDGE } from '../platform/bridge'
import { useKeyContext } from '../platform/commands'
import { useT } from '../platform/words'
import { Segmented } from '../ui/fields'
import { Timeline } from '../ui/Timeline'

/** The failing map with a best route. The program's own route is replayed if it printed one. */
export function FailedMap({ level, best, theirs }: Extract<Exhibit, { kind: 'map' }>): ReactElement {
  const t = useT()
  const [{ camera, channel, scene }] = useState(() => {
    const watched = new RunChannel(PAGE_BRIDGE, 'submission')
    return { camera: new Camera(), channel: watched, scene: sceneFor(watched) }
  })
  const [chosen, choose] = useState<Livery>('player')
  const livery = best && (chosen === 'best' || !theirs) ? 'best' : 'player'
  const actions = (livery === 'best' ? best : theirs)?.actions ?? ''
  const run = useWatchedRun(channel, level, actions)
  const overlay = useMemo(() => {
    const isPaired = best !== null && theirs !== null
    return stacked(
      best && routePainter(level, best.corners, 'best', isPaired),
      theirs && routePainter(level, theirs.corners, 'player', isPaired),
    )
  }, [level, best, theirs])
  useEffect(() => camera.fit(), [camera, level])
  usePaceOf(scene)
  useZoomCommands('view', camera)
  useKeyContext('playback')

  return (
    <>
      <div className="stage">
        <RunBoard {...{ level, scene, camera, livery, overlay }} />
      </div>
      <div className="bar">
        {run && actions && (
          <Timeline
            key={run.runId}
            position={run.moment.position}
            length={actions.length}
            rate={ACTION_RATE}
            onSeek={channel.seek}
            autoPlay={livery === 'player'}
          >
            {best && theirs ? (
              <Segmented<Livery>
                label={t('check.replay')}
                hidesLabel
                options={['player', 'best']}
                value={livery}
                textOf={(whose) => t(whose === 'best' ? 'check.bestRoute' : 'check.yourRoute')}
                onChange={choose}
              />
            ) : (
              <span className="muted check-whose">{t(best ? 'check.bestRoute' : 'check.yourRoute')}</span>
            )}
          </Timeline>
        )}
      </div>
    </>
  )
}
