import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import type { SnakeFrame } from '../../../core/labs/snake/frame'
import { pointAt } from '../../../core/map/geometry'
import { sizeOf, type SnakeSetup } from '../../../core/labs/snake/limits'
import type { Camera } from '../../board/camera'
import { Viewport } from '../../board/Viewport'
import { useT } from '../../platform/words'
import { Stat, Workspace } from '../../ui/Workspace'
import { GameFields } from './GameFields'
import { MoveButtons } from './MoveButtons'
import { fieldPainter, gamePainter } from './painters'

export interface SnakeProps {
  setup: SnakeSetup
  camera: Camera
}

interface Props extends SnakeProps {
  frame: SnakeFrame | null
  label: string
  bar: ReactNode
  /** Over the board, while the game goes on. */
  caption?: string | false
  /** The rest of the panel. */
  children: ReactNode
  /** Beside the board. */
  notes: ReactNode
}

/** A game on its board with its score, whoever is playing it. */
export function GameView({
  setup,
  camera,
  frame,
  label,
  bar,
  caption,
  notes,
  children,
}: Props): ReactElement {
  const t = useT()
  const still = useMemo(() => fieldPainter(setup), [setup])
  const moving = useMemo(() => (frame ? gamePainter(frame) : undefined), [frame])
  useEffect(() => {
    if (frame) camera.follow(pointAt(frame, frame.body[0]))
  }, [camera, frame])
  const ending = frame && frame.outcome !== 'playing' ? frame.outcome : null
  const panel = (
    <>
      <div className="stats">
        <Stat label={t('snake.lengthOf', { goal: frame?.goal ?? '…' })} tone="player" testId="length">
          {frame?.body.length ?? '…'}
        </Stat>
        <Stat label={t('snake.column.steps')} tone="best" testId="steps">
          {frame?.step ?? '…'}
        </Stat>
      </div>
      <GameFields seed="seed" />
      {children}
    </>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <section className="lab-side is-story is-short" aria-label={t('snake.moves')}>
        <MoveButtons />
        {notes}
      </section>
      <Viewport board={sizeOf(setup)} {...{ label, camera, still, moving }}>
        <div className="game-status" role="status">
          {ending ? (
            <p className={ending === 'won' ? 'caption is-won' : 'caption is-lost'} data-testid="outcome">
              {t('snake.ended', { outcome: t(`snake.outcome.${ending}`), count: frame?.step })}
            </p>
          ) : (
            caption && <p className="caption">{caption}</p>
          )}
        </div>
      </Viewport>
    </Workspace>
  )
}
