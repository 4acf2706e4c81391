// Gives each straight stretch of a route a lane of its own, so that a route that meets itself can be followed.
import { cellsOnLine, indexOf, pointAt, type Point, type Size } from '../map/geometry'

/** Distances from the middle of a cell, in cells, in the order in which they are tried. */
export const LANES = {
  alone: [0, 0.22, -0.22, 0.4, -0.4],
  best: [-0.12, -0.34, 0.34, 0.12],
  run: [0.12, 0.34, -0.34, -0.12],
}

/** A route as lines through points, in cells. It breaks only where it leaves out a stretch that is drawn already. */
export type Lines = Point[][]

export type LayRoute = (corners: Int32Array, lanes: readonly number[]) => Lines

/**
 * A route's corners include the stars that it drives straight over. Those are dropped, so that it keeps its lane
 * there.
 */
function trueCorners(board: Size, corners: Int32Array): Int32Array {
  const wayOf = (from: number, to: number): number =>
    Math.sign(to - from) * (from % board.width === to % board.width ? 2 : 1)
  return corners.filter(
    (cell, i) =>
      i === 0 || i === corners.length - 1 || wayOf(corners[i - 1], cell) !== wayOf(cell, corners[i + 1]),
  )
}

/** Gives a function that lays out routes. Those that it lays keep out of each other's lanes. */
export function createLanes(board: Size): LayRoute {
  const known: number[] = []
  const bitOf = (lane: number): number =>
    1 << (known.includes(lane) ? known.indexOf(lane) : known.push(lane) - 1)
  // For vertical stretches and for horizontal ones: each cell's lanes in use, a bit for each.
  const taken = [0, 1].map(() => new Uint8Array(board.width * board.height))

  function takeLane(from: Point, to: Point, lanes: readonly number[]): number | undefined {
    const inUse = taken[Number(from.y === to.y)]
    const cells = Array.from(cellsOnLine(from, to), (cell) => indexOf(board, cell))
    const busy = cells.reduce((bits, cell) => bits | inUse[cell], 0)
    const lane = lanes.find((candidate) => !(busy & bitOf(candidate)))
    for (const cell of cells) inUse[cell] |= bitOf(lane ?? lanes[0])
    return lane
  }

  return (listed, lanes) => {
    const corners = trueCorners(board, listed)
    const lines: Lines = []
    // Stretches that found no free lane. Each is drawn once, so that pacing to and fro adds nothing.
    const crowded = new Set<number>()
    let line: Point[] = []
    let wasHorizontal = false
    for (let i = 1; i < corners.length; i++) {
      const stretch = corners[i - 1] * board.width * board.height + corners[i]
      if (crowded.has(stretch)) {
        line = []
        continue
      }
      const [from, to] = [pointAt(board, corners[i - 1]), pointAt(board, corners[i])]
      const free = takeLane(from, to, lanes)
      if (free === undefined) crowded.add(stretch)
      const isHorizontal = from.y === to.y
      const across = (isHorizontal ? from.y : from.x) + 0.5 + (free ?? lanes[0])
      const inLane = ({ x, y }: Point): Point => (isHorizontal ? { x, y: across } : { x: across, y })

      const last = line.at(-1)
      if (!last) lines.push(line)
      // A corner slides along the stretch before it. A turn about keeps that end, and steps sideways from it.
      if (last && isHorizontal !== wasHorizontal) line.pop()
      line.push(
        inLane(last ?? { x: from.x + 0.5, y: from.y + 0.5 }),
        inLane({ x: to.x + 0.5, y: to.y + 0.5 }),
      )
      wasHorizontal = isHorizontal
    }
    return lines
  }
}
