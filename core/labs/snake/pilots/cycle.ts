import { indexOf, pointAt, type Point, type Size } from '../../../map/geometry'
import type { Pilot } from './pilot'

/** Right along the top row, as the classic snake starts, down in a zigzag, and up the first column. */
function nextOnEvenRows({ width, height }: Size, { x, y }: Point): Point {
  if (x === 0 && y > 0) return { x, y: y - 1 }
  if (y % 2 === 0) return x < width - 1 ? { x: x + 1, y } : { x, y: y + 1 }
  return x > 1 || y === height - 1 ? { x: x - 1, y } : { x, y: y + 1 }
}

function nextOnCycle(size: Size, point: Point): Point {
  if (size.height % 2 === 0) return nextOnEvenRows(size, point)
  const mirrored = nextOnEvenRows({ width: size.height, height: size.width }, { x: point.y, y: point.x })
  return { x: mirrored.y, y: mirrored.x }
}

/** Needs an even number of cells and no obstacles. */
export function cyclePilot(size: Size): Pilot {
  const next = Uint16Array.from({ length: size.width * size.height }, (_, cell) =>
    indexOf(size, nextOnCycle(size, pointAt(size, cell))),
  )
  return ({ head, food }) => {
    const plan: number[] = []
    for (let cell = head; cell !== food; cell = next[cell]) plan.push(next[cell])
    return plan
  }
}
