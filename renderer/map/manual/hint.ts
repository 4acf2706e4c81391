import type { Moment } from '../../../core/game/report'
import { FACING_AFTER, isTurn, type Action } from '../../../core/map/attempt'
import { FACINGS } from '../../../core/map/geometry'
import { line, outline } from '../../art/pen'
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
