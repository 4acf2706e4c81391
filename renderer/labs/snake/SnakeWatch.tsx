import { useMemo, type ReactElement } from 'react'
import { PILOT_NAMES } from '../../../core/terms/snake'
import { call } from '../../platform/bridge'
import { useKeyContext } from '../../platform/commands'
import { useT } from '../../platform/words'
import { prefersStillness } from '../../ui/display'
import { Segmented } from '../../ui/fields'
import { Timeline } from '../../ui/Timeline'
import { useFrames } from '../useFrames'
import { useLongJob } from '../useLongJob'
import { GameView, type SnakeProps } from './GameView'
import { useOptions } from './options'
import { PilotNote } from './PilotNote'

const STEPS_A_SECOND = 10

export function SnakeWatch({ setup, camera }: SnakeProps): ReactElement {
  const t = useT()
  const [{ pilot, seed }, setOptions] = useOptions()
  const entry = useMemo(() => ({ setup, pilot, seed }), [setup, pilot, seed])
  const { reply: run, status } = useLongJob('recordSnake', entry, (steps) => t('snake.recording', { steps }))
  const read = useMemo(
    () => (run ? (step: number) => call('snakeFrame', { runId: run.runId, step }) : null),
    [run],
  )
  const { position, frame, seek } = useFrames(read)
  useKeyContext('lab')

  const bar = (
    <Timeline
      key={run?.runId}
      position={position}
      length={run?.steps ?? 0}
      rate={STEPS_A_SECOND}
      autoPlay={run && !prefersStillness()}
      onSeek={seek}
    />
  )
  return (
    <GameView label={t('snake.watchBoard')} {...{ setup, camera, frame, bar }}>
      <Segmented
        label={t('snake.pilot')}
        options={PILOT_NAMES}
        value={pilot}
        textOf={(name) => name}
        onChange={(next) => setOptions({ pilot: next })}
      />
      {status}
      {run?.fallback && (
        <p className="callout" data-testid="fallback">
          {t(`snake.fallback.${run.fallback.reason}`, run.fallback)}
        </p>
      )}
      <PilotNote pilot={run?.fallback?.used ?? pilot} />
      <p className="best small">
        <i className="route-key" />
        {t('snake.plan')}
      </p>
    </GameView>
  )
}
