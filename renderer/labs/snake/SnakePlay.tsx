import { Pause, Play, RotateCcw } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { PACES } from '../../model/snake'
import { useCommands, useKeyContext } from '../../platform/commands'
import { useDialog } from '../../platform/dialogs'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { DrivingPad } from '../../ui/DrivingPad'
import { Segmented } from '../../ui/fields'
import { useSteering } from '../../ui/useSteering'
import { useLab } from '../context'
import { GameView, type SnakeProps } from './GameView'
import { HandGame } from './hand-game'
import { useOptions } from './options'

export function SnakePlay({ setup, camera }: SnakeProps): ReactElement {
  const t = useT()
  const lab = useLab('snake')
  const [{ seed, pace }, setOptions] = useOptions()
  const hasDialog = useDialog() !== null
  const [game] = useState(() => new HandGame())
  const { frame, isRunning } = useStore(game.store)
  const isTimed = pace !== 'byKey'
  const isOver = frame !== null && frame.outcome !== 'playing'

  useEffect(() => void game.start(setup, seed), [game, setup, seed])
  useEffect(() => {
    if (!isRunning) return undefined
    const pause = (): void => game.pause()
    if (hasDialog || PACES[pace] === 0) return pause()
    const timer = setInterval(() => void game.tick(), 1000 / PACES[pace])
    window.addEventListener('blur', pause)
    return () => {
      clearInterval(timer)
      window.removeEventListener('blur', pause)
    }
  }, [game, isRunning, pace, hasDialog])

  const restart = (): Promise<void> => game.start(setup, seed)
  useKeyContext('labDrive')
  useSteering((key) => (isTimed ? game.steer(key) : game.step(key, true)))
  useCommands('view', {
    pause: isOver ? restart : isTimed && (() => (isRunning ? game.pause() : game.run())),
    restart,
    // Leaving would end a game that is under way, so Esc only pauses it.
    back: !isOver && Boolean(frame?.step) && (() => game.pause()),
    copy: { run: () => game.letters && lab.copyMoves(game.letters), idle: !frame?.step },
  })

  const bar = (
    <div className="toolbar is-spread">
      <CommandButton id="restart" icon={RotateCcw} text />
      <DrivingPad />
      <CommandButton id="pause" icon={isRunning ? Pause : Play} text className="primary" />
    </div>
  )
  const caption = frame?.step === 0 ? t('snake.pressToStart') : isTimed && t('snake.paused')
  const notes = <p className="muted small">{t('snake.playHelp')}</p>
  return (
    <GameView
      label={t('snake.playBoard')}
      caption={!isRunning && caption}
      {...{ setup, camera, frame, bar, notes }}
    >
      <Segmented
        label={t('timeline.speed')}
        options={['byKey', 'slow', 'normal', 'fast']}
        value={pace}
        textOf={(option) => t(`snake.pace.${option}`)}
        onChange={(next) => setOptions({ pace: next })}
      />
    </GameView>
  )
}
