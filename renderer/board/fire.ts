// Lines of fire: those that stand now, and those that an action would uncover.
import type { Drawing } from '../../core/figure/art/drawing'
import { blockedFireDrawing, fireDrawing } from '../../core/figure/art/enemy'
import type { Repelled } from '../../core/game/step'
import { NO_DAMAGE, type Damage } from '../../core/map/damage'
import type { Board, Puzzle } from '../../core/map/draft'
import { attackersOf, linesOfFire, type LineOfFire } from '../../core/map/enemies'
import {
  cellsOnLine,
  clamp,
  facingTowards,
  indexOf,
  isInside,
  rectBetween,
  rectHolds,
  samePoint,
  stepFrom,
  type Point,
} from '../../core/map/geometry'
import { draw, line, outline, placed, type Pen } from '../art/pen'
import { atCell, stacked, visibleCells, type Painter, type View } from './view'

const ALARM = '#ff2b36'
const LEAST_MARK = 22

/** The lines of fire that lie over each cell, by its index. */
export function fireDrawings(board: Board, damage: Damage): Map<number, Drawing[]> {
  const over = new Map<number, Drawing[]>()
  const lay = (cell: Point, drawing: Drawing): unknown =>
    over.set(indexOf(board, cell), [...(over.get(indexOf(board, cell)) ?? []), drawing])
  const lines = linesOfFire(board, damage)
  for (const { enemy, cells } of lines) {
    const end = stepFrom(cells.at(-1) ?? enemy, enemy.facing)
    if (cells.length === 0 && isInside(board, end)) lay(end, blockedFireDrawing(enemy.facing))
    // Two that face each other share their cells, and each draws its own half, or one would hide the other.
    const isOpposed = lines.some(
      (other) => samePoint(other.enemy, end) && facingTowards(end, enemy) === other.enemy.facing,
    )
    for (const cell of isOpposed ? cells.slice(0, Math.ceil(cells.length / 2)) : cells)
      lay(cell, fireDrawing(enemy.facing))
  }
  return over
}

function drawFire(pen: Pen, view: View, { enemy, cells }: LineOfFire): void {
  const visible = visibleCells(view, { width: Infinity, height: Infinity })
  for (const { x, y } of cells.filter((cell) => rectHolds(visible, cell)))
    placed(pen, view.x + x * view.scale, view.y + y * view.scale, view.scale, () =>
      draw(pen, fireDrawing(enemy.facing)),
    )
}

/** The terrain draws the lines of fire itself. This is for when a heat map covers it, or its cells are too small for sprites. */
export function firePainter(lines: readonly LineOfFire[]): Painter {
  return (pen, view) => lines.forEach((each) => drawFire(pen, view, each))
}

/** One rounded outline round a straight row of cells, from the first of `ends` to the last. */
function encircle(pen: Pen, view: View, ends: readonly Point[], colour: string, isDashed: boolean): void {
  const { x, y, width, height } = rectBetween(ends[0], ends[ends.length - 1])
  const { scale } = view
  const thickness = clamp(scale * 0.05, 2, 4)
  const inset = 0.06
  pen.beginPath()
  pen.roundRect(
    view.x + (x + inset) * scale,
    view.y + (y + inset) * scale,
    (width - 2 * inset) * scale,
    (height - 2 * inset) * scale,
    scale / 5,
  )
  pen.setLineDash([])
  outline(pen, '#fff', thickness + 3)
  if (isDashed) pen.setLineDash([2 * thickness, 2 * thickness])
  outline(pen, colour, thickness)
}

/** The cells that an action would bring under fire. Their outline is dashed, since they are still safe. */
export function uncoveredPainter(lines: readonly LineOfFire[]): Painter {
  return (pen, view) => {
    for (const each of lines) drawFire(pen, view, each)
    for (const { cells } of lines) encircle(pen, view, cells, ALARM, true)
  }
}

export function crossPainter(cell: Point): Painter {
  return (pen, view) =>
    atCell(pen, view, cell, LEAST_MARK, () => {
      const cross = [-0.18, -0.18, 0.18, 0.18, 0, 0, 0.18, -0.18, -0.18, 0.18]
      line(pen, '#fff', 0.18, cross)
      line(pen, view.palette.loss, 0.1, cross)
    })
}

/** Why an action is refused: the whole way from the enemy to the tank, and a cross on the cell or the cover. */
export function refusalPainter({ by, at, shotAt }: Repelled): Painter {
  const exposed = shotAt && { enemy: by, cells: [...cellsOnLine(shotAt, at)].slice(0, -1) }
  return stacked(
    exposed && ((pen, view) => drawFire(pen, view, exposed)),
    (pen, view) => encircle(pen, view, [by, at], ALARM, false),
    crossPainter(shotAt ?? at),
  )
}

/** Rings a tank that starts under fire together with each enemy that covers it. */
export function unsafeStartPainter(puzzle: Puzzle): Painter | null {
  const { tank } = puzzle
  const attackers = tank ? attackersOf(puzzle, NO_DAMAGE, tank) : []
  if (!tank || attackers.length === 0) return null
  return (pen, view) => attackers.forEach((enemy) => encircle(pen, view, [enemy, tank], ALARM, false))
}
