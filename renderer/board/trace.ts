// Follows a pointer that is dragged from one cell across others.
import { clamp, samePoint, type Point } from '../../core/map/geometry'
import type { Camera } from './camera'

export interface Tracer {
  /** The cell that a drag must start on to be traced. */
  handle(): Point | undefined
  /** The cells that the pointer has been on so far, or null once the drag is over. */
  show(trail: readonly Point[] | null): void
  finish(trail: readonly Point[]): void
}

/** In pixels from the handle's middle. A press so near is on the handle, however small the cells. */
const [FINGER_REACH, MOUSE_REACH] = [24, 9]
/** The pointer must go this share of a cell past its border to leave it, so that an unsteady hand adds no bend. */
const STICKINESS = 0.2
/** A board too large for its view slides while the pointer is within this many pixels of the view's edge. */
const EDGE = 36
/** In pixels a frame. */
const MOST_SLIDE = 8

export class Trace {
  private trail: readonly Point[] = []
  private frame = 0

  private constructor(
    private readonly camera: Camera,
    private readonly tracer: Tracer,
    private cell: Point,
    /** The pixel that was pressed. */
    readonly start: Point,
  ) {}

  /** Null unless the pointer is on the tracer's handle. */
  static from(camera: Camera, tracer: Tracer, pixel: Point, isFinger: boolean): Trace | null {
    const [handle, { x, y }] = [tracer.handle(), camera.placeAt(pixel)]
    if (!handle) return null
    const reach = Math.max(0.5, (isFinger ? FINGER_REACH : MOUSE_REACH) / camera.store.getState().scale)
    const distance = Math.max(Math.abs(x - handle.x - 0.5), Math.abs(y - handle.y - 0.5))
    return distance <= reach ? new Trace(camera, tracer, handle, pixel) : null
  }

  get hasLeftHandle(): boolean {
    return this.trail.length > 0
  }

  moveTo(pixel: Point): void {
    const place = this.camera.placeAt(pixel)
    const stuck = (at: number, cell: number): number =>
      Math.abs(at - cell - 0.5) > 0.5 + STICKINESS ? Math.floor(at) : cell
    const cell = { x: stuck(place.x, this.cell.x), y: stuck(place.y, this.cell.y) }
    if (!samePoint(cell, this.cell)) {
      this.cell = cell
      this.trail = [...this.trail, cell]
      this.tracer.show(this.trail)
    }
    cancelAnimationFrame(this.frame)
    this.frame = requestAnimationFrame(() => this.slide(pixel) && this.moveTo(pixel))
  }

  end(isKept: boolean): void {
    cancelAnimationFrame(this.frame)
    this.tracer.show(null)
    if (isKept && this.hasLeftHandle) this.tracer.finish(this.trail)
  }

  /** Whether there was more of the board to bring into view. */
  private slide(pixel: Point): boolean {
    const { x, y, scale, room, board } = this.camera.store.getState()
    const along = (at: number, side: number, offset: number, cells: number): number => {
      const depth = clamp((clamp(at, EDGE, side - EDGE) - at) / EDGE, -1, 1)
      const hasMore = depth > 0 ? offset < 0 : offset + cells * scale > side
      return hasMore ? depth * MOST_SLIDE : 0
    }
    const by = {
      x: along(pixel.x, room.width, x, board.width),
      y: along(pixel.y, room.height, y, board.height),
    }
    if (by.x === 0 && by.y === 0) return false
    this.camera.panBy(by)
    return true
  }
}
