import { Copy, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import type { LabName } from '../../core/terms/labs'
import { useCommands, useKeyContext } from '../shell/commands'
import { useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { UndoButtons } from '../ui/UndoButtons'
import { ZoomButtons } from '../ui/ZoomButtons'
import { DOCUMENTS } from './documents'

interface Props {
  lab: LabName
  /** The cursor's place, as the lab's input would give it. */
  place: string | null
  /** False when there is nothing to clear. */
  onClear: (() => void) | false
}

export function EditBar({ lab, place, onClear }: Props): ReactElement {
  const t = useT()
  const document = DOCUMENTS[lab]
  const canUndo = useStore(document.store, ({ past }) => past.length > 0)
  const canRedo = useStore(document.store, ({ future }) => future.length > 0)
  useKeyContext('labEdit')
  useCommands({
    undo: { run: () => document.travel('undo'), idle: !canUndo },
    redo: { run: () => document.travel('redo'), idle: !canRedo },
    copy: () => document.copy(),
    clear: onClear,
  })
  return (
    <div className="toolbar">
      <UndoButtons />
      <div className="button-group">
        <CommandButton id="clear" icon={Trash2} text={t('editor.clear')} />
        <CommandButton id="copy" icon={Copy} text={t('lab.copyInput')} />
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
