import { useMemo, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { sizeOf, type SnakeSetup } from '../../../core/terms/snake'
import { Camera } from '../../board/camera'
import { useT } from '../../shell/store'
import { DOCUMENTS } from '../documents'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { setOptions, useOptions } from './options'
import { SnakeCompare } from './SnakeCompare'
import { SnakeEditor } from './SnakeEditor'
import { SnakePlay } from './SnakePlay'
import { SnakeWatch } from './SnakeWatch'

const VIEWS = { edit: SnakeEditor, play: SnakePlay, watch: SnakeWatch, compare: SnakeCompare }

/** Only the classic game has obstacles to draw. */
function enter(mode: keyof typeof VIEWS): void {
  setOptions(mode === 'edit' ? { mode, kind: 'classic' } : { mode })
}

export function SnakeLab(): ReactElement {
  const t = useT()
  const obstacles = useStore(DOCUMENTS.snake.store, ({ content }) => content)
  const { mode, kind, size } = useOptions()
  const [camera] = useState(() => new Camera())
  const setup = useMemo(
    (): SnakeSetup => (kind === 'classic' ? { kind, obstacles } : { kind, ...size }),
    [kind, obstacles, size],
  )
  const { width, height } = sizeOf(setup)
  const detail = `${width}×${height} · ${t(`snake.kind.${kind}`)}`
  const Shown = VIEWS[mode]
  return (
    <>
      <LabHeader lab="snake" tabs={LAB_TABS.snake} onMode={enter} {...{ detail, camera, mode }} />
      <Shown setup={setup} camera={camera} />
    </>
  )
}
