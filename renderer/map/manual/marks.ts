import type { Moment } from '../../../core/game/report'
import { FACING_AFTER, isTurn, type Action } from '../../../core/map/attempt'
import { FACINGS, rectBetween, type Point } from '../../../core/map/geometry'
import { box, line, outline } from '../../art/pen'
import { atCell, type Painter } from '../../board/view'

/** Beside the tank: an arrow for a turn or a move, and a sight for a shot. */
export function hintPainter({ tank, facing }: Moment, action: Action): Painter {
  return (pen, view) =>
    atCell(pen, view, tank, 28, () => {
      pen.rotate((FACINGS.indexOf(isTurn(action) ? FACING_AFTER[action] : facing) * Math.PI) / 2)
      pen.translate(0, isTurn(action) ? -0.75 : -1)
      for (const [colour, width] of [
        [view.palette.casing, 0.17],
        [view.palette.best, 0.09],
      ] as const) {
        if (action !== 'F') line(pen, colour, width, [-0.22, 0.06, 0, -0.16, 0.22, 0.06])
        if (action === 'M') line(pen, colour, width, [-0.22, 0.3, 0, 0.08, 0.22, 0.3])
        if (action !== 'F') continue
        line(pen, colour, width * 0.8, [-0.38, 0, 0.38, 0, 0, 0, 0, -0.38, 0, 0.38])
        pen.beginPath()
        pen.arc(0, 0, 0.25, 0, 2 * Math.PI)
        outline(pen, colour, width * 0.8)
      }
    })
}

/** The straight way to the cell that a click would drive to. */
export function aimPainter(tank: Point, cell: Point): Painter {
  return (pen, { x, y, scale, palette }) => {
    const cells = rectBetween(tank, cell)
    pen.translate(x, y)
    pen.scale(scale, scale)
    pen.globalAlpha = 0.16
    box(pen, palette.player, cells.x + 0.1, cells.y + 0.1, cells.width - 0.2, cells.height - 0.2, 0.2)
    pen.globalAlpha = 0.9
    pen.beginPath()
    pen.roundRect(cell.x + 0.1, cell.y + 0.1, 0.8, 0.8, 0.2)
    outline(pen, palette.player, 2 / scale)
  }
}
