import { useMemo, useState, type ReactElement } from 'react'
import { sizeOf, type SnakeSetup } from '../../../core/labs/snake/limits'
import { Camera } from '../../board/camera'
import { useT } from '../../platform/words'
import { useContent, useLab } from '../context'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { useOptions } from './options'
import { SnakeCompare } from './SnakeCompare'
import { SnakeEditor } from './SnakeEditor'
import { SnakePlay } from './SnakePlay'
import { SnakeWatch } from './SnakeWatch'

const VIEWS = { edit: SnakeEditor, play: SnakePlay, watch: SnakeWatch, compare: SnakeCompare }

export function SnakeLab(): ReactElement {
  const t = useT()
  const obstacles = useContent(useLab('snake'))
  const [{ mode, kind, size }, setOptions] = useOptions()
  const [camera] = useState(() => new Camera())
  const setup = useMemo(
    (): SnakeSetup => (kind === 'classic' ? { kind, obstacles } : { kind, ...size }),
    [kind, obstacles, size],
  )
  const { width, height } = sizeOf(setup)
  const detail = `${width}×${height} · ${t(`snake.kind.${kind}`)}`
  // Only the classic game has obstacles to draw.
  const enter = (next: keyof typeof VIEWS): void =>
    setOptions(next === 'edit' ? { mode: next, kind: 'classic' } : { mode: next })
  const Shown = VIEWS[mode]
  return (
    <>
      <LabHeader tabs={LAB_TABS.snake} onMode={enter} {...{ detail, camera, mode }} />
      <Shown setup={setup} camera={camera} />
    </>
  )
}
