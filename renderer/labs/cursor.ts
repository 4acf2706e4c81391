import { useMemo, useRef, useState } from 'react'
import {
  HEADING,
  isInside,
  nearestInside,
  ORIGIN,
  plus,
  samePoint,
  type Facing,
  type Point,
  type Size,
} from '../../core/map/geometry'
import type { Camera } from '../board/camera'
import { framePainter } from '../board/overlays'
import type { Painter } from '../board/view'
import { useCommands } from '../platform/commands'
import { announce } from '../platform/notices'

export interface Cursor {
  /** Null while neither the pointer nor a key has put it on the board. */
  readonly cell: Point | null
  readonly paint: Painter | undefined
  point(this: void, cell: Point | null): void
  /** Shows the cursor if it was hidden, and gives the cell on which a key acts. */
  reveal(this: void): Point
}

/** One cursor for the pointer and the arrow keys. `describe` words a cell for screen readers. */
export function useCursor(
  board: Size,
  camera: Camera,
  describe: (cell: Point) => string,
  start = ORIGIN,
): Cursor {
  const [shown, setShown] = useState<Point | null>(null)
  const last = useRef(start)
  const cell = shown && isInside(board, shown) ? shown : null

  const point = (next: Point | null): void => {
    if (next && isInside(board, next)) last.current = next
    setShown((before) => (samePoint(before, next) ? before : next))
  }
  const reveal = (): Point => {
    point(nearestInside(board, last.current))
    return last.current
  }
  const move = (facing: Facing) => (): void => {
    const next = nearestInside(board, plus(reveal(), HEADING[facing]))
    point(next)
    camera.follow(next)
    announce(describe(next))
  }
  useCommands('view', {
    cursorUp: move('up'),
    cursorDown: move('down'),
    cursorLeft: move('left'),
    cursorRight: move('right'),
  })
  const paint = useMemo(() => (cell ? framePainter(cell, 'cursor') : undefined), [cell])
  return { cell, paint, point, reveal }
}
