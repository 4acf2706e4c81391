import { Redo2, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { CommandButton } from './CommandButton'

export function UndoButtons({ className }: { className?: string }): ReactElement {
  return (
    <div className="button-group">
      <CommandButton id="undo" icon={Undo2} className={className} />
      <CommandButton id="redo" icon={Redo2} className={className} />
    </div>
  )
}
