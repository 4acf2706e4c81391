// Where the letters of a mistake's two ways go, on the screen and in a figure.
import type { Contrast, Way } from '../coach/contrast'
import { cellsAlong } from '../game/replay'
import { enemyFacing } from '../map/enemies'
import { movesBetween, pointAt, rectBetween, type Point, type Rect, type Size } from '../map/geometry'
import type { Board } from '../map/tiles'
import type { Side } from '../text/review'
import { LANES } from './lanes'

/**
 * Where a way's letter stands, in cells: half-way along those that it has to itself, away from any ring. Null if there are
 * none and the way has a ring, which carries the letter already. Two ways over the same cells have their letters side by side.
 */
export function letterPlace(board: Size, { own, better }: Pick<Contrast, Side>, side: Side): Point | null {
  const [way, other] = side === 'own' ? [own, better] : [better, own]
  const cells = cellsAlong(board, way.corners)
  const targets = way.shots.map(({ to }) => to)
  const busy = new Set([...cellsAlong(board, other.corners), ...other.marked, ...way.marked, ...targets])
  const clear = cells.filter((cell) => !busy.has(cell))
  const ringed = [...own.marked, ...better.marked].map((cell) => pointAt(board, cell))
  const roomy = clear.filter((cell) => ringed.every((ring) => movesBetween(ring, pointAt(board, cell)) > 1))
  if (roomy.length === 0 && way.marked.length > 0) return null
  const choices = [roomy, clear, cells.slice(1)].find((list) => list.length > 0) ?? cells
  const { x, y } = pointAt(board, choices[(choices.length - 1) >> 1])
  const aside = LANES[side === 'own' ? 'run' : 'best'][0] * (clear.length > 0 ? 1 : 3)
  return { x: x + aside, y: y + aside }
}

/** A shot at a wall that the way then drives through needs no line of its own. */
export function shotsAfar(board: Board, { shots, corners }: Way): { from: Point; to: Point }[] {
  const driven = new Set(cellsAlong(board, corners))
  return shots
    .filter(({ from, to }) => from !== to && (!driven.has(to) || enemyFacing(board.tiles[to])))
    .map(({ from, to }) => ({ from: pointAt(board, from), to: pointAt(board, to) }))
}

/** The rings round what a way marks. Cells that touch in a straight row share one. */
export function ringsOn(board: Size, { marked }: Way): Rect[] {
  const rows: Point[][] = []
  for (const cell of marked.map((each) => pointAt(board, each))) {
    const row = rows.at(-1) ?? []
    const isInLine = row.every(({ x }) => x === cell.x) || row.every(({ y }) => y === cell.y)
    const last = row.at(-1)
    const touches = last && movesBetween(last, cell) === 1
    if (touches && isInLine) row.push(cell)
    else rows.push([cell])
  }
  return rows.map((row) => rectBetween(row[0], row[row.length - 1]))
}
