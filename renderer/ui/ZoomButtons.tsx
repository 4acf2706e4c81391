import { Hand, Maximize, ZoomIn, ZoomOut } from 'lucide-react'
import type { ReactElement } from 'react'
import { CommandButton } from './CommandButton'

export function ZoomButtons(): ReactElement {
  return (
    <>
      <CommandButton id="toolHand" icon={Hand} className="quiet" />
      <CommandButton id="zoomOut" icon={ZoomOut} className="quiet" />
      <CommandButton id="zoomIn" icon={ZoomIn} className="quiet" />
      <CommandButton id="zoomFit" icon={Maximize} className="quiet" />
    </>
  )
}
