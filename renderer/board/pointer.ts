import { useRef, type DOMAttributes, type MouseEvent } from 'react'
import { minus, type Point } from '../../core/map/geometry'
import type { Camera } from './camera'

/** Cells may lie off the board. */
export interface PointerTool {
  press(cell: Point, isSecondary: boolean): void
  /** Both hovering and dragging; null when the pointer leaves. */
  move(cell: Point | null): void
  release(): void
}

const [PRIMARY, MIDDLE, SECONDARY] = [0, 1, 2]
const ZOOM_PER_PIXEL = 0.0018

export function pixelOf(event: MouseEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect()
  return { x: event.clientX - left, y: event.clientY - top }
}

export function usePointer(camera: Camera, tool: PointerTool | undefined): DOMAttributes<HTMLElement> {
  const drag = useRef<{ kind: 'pan'; last: Point } | { kind: 'tool' } | null>(null)
  const cellOf = (event: MouseEvent): Point => {
    const { x, y } = camera.placeAt(pixelOf(event))
    return { x: Math.floor(x), y: Math.floor(y) }
  }
  const finish = (): void => {
    if (drag.current?.kind === 'tool') tool?.release()
    drag.current = null
  }

  return {
    onPointerDown(event) {
      if (drag.current || ![PRIMARY, MIDDLE, SECONDARY].includes(event.button)) return
      event.currentTarget.setPointerCapture(event.pointerId)
      const pans = !tool || event.button === MIDDLE || event.altKey
      drag.current = pans ? { kind: 'pan', last: pixelOf(event) } : { kind: 'tool' }
      if (!pans) tool.press(cellOf(event), event.button === SECONDARY)
    },
    onPointerMove(event) {
      // A board that appears under a resting mouse gets a move too, which must not take the keyboard's cursor.
      const isResting = !drag.current && event.movementX === 0 && event.movementY === 0
      if (!event.isPrimary || isResting) return
      if (drag.current?.kind !== 'pan') return tool?.move(cellOf(event))
      camera.panBy(minus(pixelOf(event), drag.current.last))
      drag.current.last = pixelOf(event)
    },
    onPointerUp: finish,
    onLostPointerCapture: finish,
    onPointerLeave: () => tool?.move(null),
    onContextMenu: (event) => event.preventDefault(),
    onWheel(event) {
      // A mouse wheel only ever turns one way; sideways movement is a touchpad's pan, and Ctrl its pinch.
      if (event.deltaX !== 0 && !event.ctrlKey) camera.panBy({ x: -event.deltaX, y: -event.deltaY })
      else camera.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_PIXEL), pixelOf(event))
    },
  }
}
