import { useMemo, type ReactElement } from 'react'
import { indexOf, samePoint, type Point } from '../../../core/map/geometry'
import { CLASSIC_BODY, CLASSIC_SIZE } from '../../../core/labs/snake/limits'
import { stacked } from '../../board/view'
import { Viewport } from '../../board/Viewport'
import { SnakeModel } from '../../model/snake'
import { t, useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { Stat, Workspace } from '../../ui/Workspace'
import { useLab } from '../context'
import { EditBar } from '../EditBar'
import { usePlacing } from '../placing'
import { snakePainter } from './art'
import type { SnakeProps } from './GameView'
import { fieldPainter } from './painters'

const paintSnake = snakePainter(
  CLASSIC_SIZE,
  CLASSIC_BODY.map((cell) => indexOf(CLASSIC_SIZE, cell)).reverse(),
  'right',
)

function holds(lab: SnakeModel, cell: Point): boolean {
  return lab.edits.content.some((obstacle) => samePoint(obstacle, cell))
}

function set(lab: SnakeModel, cell: Point, isHeld: boolean, stroke?: string): Promise<boolean> {
  return lab.propose(
    (obstacles) => {
      if (holds(lab, cell) === isHeld) return obstacles
      return isHeld ? [...obstacles, cell] : obstacles.filter((obstacle) => !samePoint(obstacle, cell))
    },
    { stroke },
  )
}

function describe(lab: SnakeModel, cell: Point): string {
  const isSnake = CLASSIC_BODY.some((part) => samePoint(part, cell))
  return `${cell.x}, ${cell.y}: ${t(`snake.at.${holds(lab, cell) ? 'obstacle' : isSnake ? 'snake' : 'free'}`)}`
}

export function SnakeEditor({ setup, camera }: SnakeProps): ReactElement {
  const t = useT()
  const lab = useLab('snake')
  const { cursor, tool } = usePlacing({
    board: CLASSIC_SIZE,
    camera,
    holds: (cell) => holds(lab, cell),
    set: (cell, isHeld, stroke) => set(lab, cell, isHeld, stroke),
    describe: (cell) => describe(lab, cell),
  })
  const still = useMemo(() => stacked(fieldPainter(setup), paintSnake), [setup])
  const count = setup.kind === 'classic' ? setup.obstacles.length : 0
  const place = cursor.cell && `${cursor.cell.x}, ${cursor.cell.y}`
  const bar = <EditBar place={place} onClear={count > 0 && (() => lab.change(() => []))} />
  const panel = (
    <>
      <Stat label={t('snake.obstacles')} tone="player" testId="obstacles">
        {count}
      </Stat>
      <div className="button-row">
        <CommandButton id="modeManual" text={t('snake.playIt')} className="primary" />
        <CommandButton id="modeAuto" text={t('snake.watchIt')} />
      </div>
      <p className="muted small">{t('snake.editHelp')}</p>
    </>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <Viewport
        label={t('snake.editBoard')}
        board={CLASSIC_SIZE}
        moving={cursor.paint}
        {...{ camera, still, tool }}
      />
    </Workspace>
  )
}
