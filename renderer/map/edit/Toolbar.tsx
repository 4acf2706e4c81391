import {
  Brush,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  PaintBucket,
  Pipette,
  RotateCw,
  Slash,
  Square,
  SquareDashed,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import type { Tool } from '../../model/map/editor'
import { useCommands } from '../../platform/commands'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { Checkbox } from '../../ui/fields'
import { UndoButtons } from '../../ui/UndoButtons'
import { ZoomButtons } from '../../ui/ZoomButtons'
import { useEditor, useStage } from '../context'

const TOOLS = [
  ['brush', 'toolBrush', Brush],
  ['line', 'toolLine', Slash],
  ['rectangle', 'toolRectangle', Square],
  ['fill', 'toolFill', PaintBucket],
  ['eraser', 'toolEraser', Eraser],
  ['picker', 'toolPicker', Pipette],
  ['select', 'toolSelect', SquareDashed],
] as const

function Coordinates(): ReactElement {
  const cursor = useEditor((editor) => editor.cursor)
  return (
    <span className="counter" data-testid="pointer">
      {cursor && `${cursor.x}, ${cursor.y}`}
    </span>
  )
}

export function Toolbar(): ReactElement {
  const t = useT()
  const { map, camera } = useStage()
  const { editor } = map
  const hasHand = useStore(camera.store, (framing) => framing.hasHand)
  const chosen = useEditor(({ tool }) => tool)
  const choose = (tool: Tool): void => {
    camera.holdHand(false)
    editor.chooseTool(tool)
  }
  const isHollow = useEditor((state) => state.isHollow)
  useCommands(
    'view',
    Object.fromEntries(
      TOOLS.map(([tool, id]) => [id, { run: () => choose(tool), checked: tool === chosen && !hasHand }]),
    ),
  )
  return (
    <div className="toolbar is-editing">
      <UndoButtons />
      <div className="segmented is-large" role="group" aria-label={t('editor.tools')}>
        {TOOLS.map(([, id, icon]) => (
          <CommandButton key={id} id={id} icon={icon} isChoice />
        ))}
      </div>
      {chosen === 'rectangle' && (
        <Checkbox
          label={t('editor.hollow')}
          checked={isHollow}
          onChange={(next) => editor.store.setState({ isHollow: next })}
        />
      )}
      {chosen === 'select' && (
        <div className="button-group">
          {/* The icons are named after the mirror's line, and the commands after the way that the tiles move. */}
          <CommandButton id="flipHorizontal" icon={FlipVertical2} className="quiet" />
          <CommandButton id="flipVertical" icon={FlipHorizontal2} className="quiet" />
          <CommandButton id="rotate" icon={RotateCw} className="quiet" />
        </div>
      )}
      <div className="button-group is-last">
        <Coordinates />
        <ZoomButtons />
      </div>
    </div>
  )
}
