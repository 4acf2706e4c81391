import { Redo2, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { CommandButton } from './CommandButton'

export function UndoButtons(): ReactElement {
  return (
    <div className="button-group">
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
    </div>
  )
}
