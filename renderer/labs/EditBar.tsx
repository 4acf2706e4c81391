import { Copy, Trash2 } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { useCommands, useKeyContext } from '../platform/commands'
import { useT } from '../platform/words'
import { CommandButton } from '../ui/CommandButton'
import { UndoButtons } from '../ui/UndoButtons'
import { ZoomButtons } from '../ui/ZoomButtons'
import { useLab } from './context'

interface Props {
  /** The cursor's place, as the lab's input would give it. */
  place: string | null
  /** False when there is nothing to clear. */
  onClear: (() => void) | false
  /** More ways to copy. */
  children?: ReactNode
}

export function EditBar({ place, onClear, children }: Props): ReactElement {
  const t = useT()
  const lab = useLab()
  const canUndo = useStore(lab.edits.store, ({ history }) => history.past.length > 0)
  const canRedo = useStore(lab.edits.store, ({ history }) => history.future.length > 0)
  useKeyContext('labEdit')
  useCommands('view', {
    undo: { run: () => lab.travel('undo'), idle: !canUndo },
    redo: { run: () => lab.travel('redo'), idle: !canRedo },
    copy: () => lab.copy(),
    clear: onClear,
  })
  return (
    <div className="toolbar">
      <UndoButtons />
      <div className="button-group">
        <CommandButton id="clear" icon={Trash2} text={t('editor.clear')} />
        <CommandButton id="copy" icon={Copy} text={t('lab.copyInput')} />
        {children}
      </div>
      <div className="button-group is-last">
        <span className="counter" data-testid="pointer">
          {place}
        </span>
        <ZoomButtons />
      </div>
    </div>
  )
}
