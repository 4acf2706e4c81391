import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react'
import type { ReactElement } from 'react'
import { CommandButton } from './CommandButton'

export function DrivingPad(): ReactElement {
  return (
    <div className="button-group">
      <CommandButton id="steerLeft" icon={ArrowLeft} />
      <CommandButton id="steerUp" icon={ArrowUp} />
      <CommandButton id="steerDown" icon={ArrowDown} />
      <CommandButton id="steerRight" icon={ArrowRight} />
    </div>
  )
}
