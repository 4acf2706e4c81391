import { createStore } from 'zustand'
import { clamp, plus, samePoint, type Point, type Size } from '../../core/map/geometry'
import { useDevice } from '../platform/device'

/** The minimap's width and its gaps. */
const MINIMAP_ROOM = 172
const LARGEST_FIT = 140
const LARGEST_SCALE = 200

export interface Framing extends Point {
  readonly scale: number
  readonly room: Size
  readonly board: Size
  /** While true, the board keeps fitting as the window changes. */
  readonly isFitted: boolean
  /** While true, dragging pans on a board that has a tool too. */
  readonly hasHand: boolean
}

const margin = (): number => (useDevice.getState().isPhone ? 6 : 24)

function fitScale({ room, board }: Framing): number {
  const across = (room.width - 2 * margin()) / board.width
  return clamp(Math.min(across, (room.height - 2 * margin()) / board.height), 0.05, LARGEST_FIT)
}

/** Centred along a side that fits; otherwise free to move until its edge comes well into view. */
function settledOffset(offset: number, extent: number, room: number): number {
  if (extent <= room - margin()) return (room - extent) / 2
  return clamp(offset, room - extent - room / 3, room / 3)
}

/** The nearest place at which a large board fills its room. Its right edge may come in far enough to clear the minimap. */
function nearestFilling({ x, y }: Point, { scale, room, board }: Framing): Point {
  return {
    x: clamp(x, room.width - board.width * scale - Math.min(MINIMAP_ROOM, room.width / 3), margin()),
    y: clamp(y, room.height - board.height * scale - margin(), margin()),
  }
}

/** Whole device pixels per cell keep tiles crisp and seamless. */
function snapped(scale: number): number {
  const pixels = scale * devicePixelRatio
  return pixels >= 8 ? Math.floor(pixels + 1e-6) / devicePixelRatio : scale
}

/** Zoom and pan over a board, in CSS pixels. */
export class Camera {
  readonly store = createStore<Framing>(() => ({
    x: 0,
    y: 0,
    scale: 1,
    room: { width: 0, height: 0 },
    board: { width: 1, height: 1 },
    isFitted: true,
    hasHand: false,
  }))
  /** Before snapping, so that the small steps of a touchpad add up. */
  private zoom = 1
  /** The board's top left, before it is rounded to a pixel. */
  private corner: Point = { x: 0, y: 0 }

  /** Applies the changes, and then keeps the board in view and on whole pixels. */
  frame(changes: Partial<Framing>): void {
    const next = { ...this.store.getState(), ...this.corner, ...changes }
    if (next.isFitted) this.zoom = fitScale(next)
    const scale = snapped(this.zoom)
    const onPixel = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio
    const x = settledOffset(next.x, next.board.width * scale, next.room.width)
    const y = settledOffset(next.y, next.board.height * scale, next.room.height)
    this.corner = { x, y }
    this.store.setState({ ...next, scale, x: onPixel(x), y: onPixel(y) })
  }

  fit(): void {
    this.frame({ isFitted: true })
  }

  zoomBy(factor: number, about?: Point): void {
    const framing = this.store.getState()
    const { x, y } = about ?? { x: framing.room.width / 2, y: framing.room.height / 2 }
    this.zoom = clamp(this.zoom * factor, fitScale(framing) / 2, LARGEST_SCALE)
    const grown = snapped(this.zoom) / framing.scale
    const { corner } = this
    this.frame({ isFitted: false, x: x - (x - corner.x) * grown, y: y - (y - corner.y) * grown })
  }

  panBy(delta: Point): void {
    this.frame(plus(this.corner, delta))
  }

  holdHand(hasHand: boolean): void {
    this.store.setState({ hasHand })
  }

  centreOn(cell: Point): void {
    const framing = this.store.getState()
    const { scale, room } = framing
    const centred = {
      x: room.width / 2 - (cell.x + 0.5) * scale,
      y: room.height / 2 - (cell.y + 0.5) * scale,
    }
    this.frame(nearestFilling(centred, framing))
  }

  /** Pans just enough to keep a cell in the middle third, as far as the board's own edges allow. */
  follow(cell: Point): void {
    const framing = this.store.getState()
    const { x, y, scale, room, board, isFitted } = framing
    if (isFitted) return
    const shortfall = (at: number, side: number): number => clamp(at, side / 3, (2 * side) / 3) - at
    const delta = {
      x: shortfall(x + (cell.x + 0.5) * scale, room.width),
      y: shortfall(y + (cell.y + 0.5) * scale, room.height),
    }
    if (delta.x === 0 && delta.y === 0) return
    const wanted = nearestFilling(plus(this.corner, delta), framing)
    // This runs at every frame of a drive, and along an edge there is nowhere to pan to.
    const next = {
      x: settledOffset(wanted.x, board.width * scale, room.width),
      y: settledOffset(wanted.y, board.height * scale, room.height),
    }
    if (!samePoint(next, this.corner)) this.frame(next)
  }

  /** In cells, with a fraction, and possibly off the board. */
  placeAt(pixel: Point): Point {
    const { x, y, scale } = this.store.getState()
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale }
  }
}
