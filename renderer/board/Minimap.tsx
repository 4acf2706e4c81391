import { useEffect, useReducer, useRef, useState, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { Size } from '../../core/map/geometry'
import { useIsPhone } from '../platform/device'
import type { Camera } from './camera'
import { pixelOf } from './pointer'
import { Picture } from './Thumbnail'
import { stacked, type Painter, type Redraws } from './view'

const [SIDE, PHONE_SIDE] = [144, 72]
/** It trails a stroke a little, so that painting does not pay for a second picture at every frame. */
const REFRESH_MS = 200

interface Props {
  board: Size
  camera: Camera
  paint: Painter
  redraws?: Redraws
}

export function Minimap({ board, camera, paint, redraws }: Props): ReactElement {
  const { x, y, scale, room } = useStore(camera.store)
  const { width, height } = board
  const side = useIsPhone() ? PHONE_SIDE : SIDE
  const [shown, setShown] = useState({ board, paint })
  const refreshedAt = useRef(0)
  const [changes, countChange] = useReducer((count: number) => count + 1, 0)
  useEffect(() => redraws?.((layer) => layer === 'still' && countChange()), [redraws])
  useEffect(() => {
    const refresh = (): void => {
      refreshedAt.current = performance.now()
      // Wrapping makes a new painter, which forces a redraw: the old one may have more broken walls to show by now.
      setShown({ board: { width, height }, paint: stacked(paint) })
    }
    const timer = setTimeout(refresh, refreshedAt.current + REFRESH_MS - performance.now())
    return () => clearTimeout(timer)
  }, [width, height, paint, changes])

  const steer = (event: PointerEvent): void => {
    if (event.buttons === 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const pixel = pixelOf(event)
    const { clientWidth, clientHeight } = event.currentTarget
    // A cell's place is that of its corner, half a cell before its middle.
    camera.centreOn({ x: (pixel.x / clientWidth) * width - 0.5, y: (pixel.y / clientHeight) * height - 0.5 })
  }
  const share = (pixels: number, cells: number): string => `${(100 * pixels) / scale / cells}%`
  const frame = {
    left: share(-x, width),
    top: share(-y, height),
    width: share(room.width, width),
    height: share(room.height, height),
  }
  return (
    <div className="minimap" data-testid="minimap" onPointerDown={steer} onPointerMove={steer}>
      <Picture {...shown} width={side} height={side} />
      <div className="minimap-frame" style={frame} />
    </div>
  )
}
