import type { HintStep } from '../../../core/coach/hint'
import type { ClickPreview } from '../../../core/game/click'
import type { Moment } from '../../../core/game/report'
import { FACING_AFTER, isTurn, type Action } from '../../../core/map/attempt'
import { clamp, FACINGS, rectBetween, type Point } from '../../../core/map/geometry'
import { box, label, line, outline, type Pen } from '../../art/pen'
import { drawTank } from '../../art/pieces'
import { refusalPainter, uncoveredPainter } from '../../board/fire'
import { LEAST_PIECE, routePainter } from '../../board/overlays'
import { ringsPainter } from '../../board/rings'
import { drawSight } from '../../board/strikes'
import { atCell, centreOf, stacked, type Painter, type View } from '../../board/view'
import type { ShownRun } from '../../model/map/run-channel'

/** Beside the tank: an arrow for a turn or a move, and a sight for a shot. */
function actionPainter({ tank, facing }: Moment, action: Action): Painter {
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
        if (action === 'F') drawSight(pen, colour, width * 0.8)
      }
    })
}

export function hintPainter(moment: Moment, steps: readonly HintStep[]): Painter {
  return stacked(
    ...steps.map((step) =>
      step.kind === 'action' ? actionPainter(moment, step.action) : ringsPainter([step.cell], 'best'),
    ),
  )
}

/** A label over a cell, `lift` pixels higher than usual. Where there is no room above, it goes beside the cell. */
export function drawPrice(pen: Pen, view: View, text: string, cell: Point, lift = 0): void {
  const [half, height] = [4.3 * text.length + 9, 24]
  const centre = centreOf(view, cell)
  const gap = Math.max(view.scale / 2, lift)
  const top = centre.y - gap - height
  const aside = top >= 2 ? 0 : (centre.x > view.width / 2 ? -1 : 1) * (gap + half)
  const [x, y] = [clamp(centre.x + aside, half + 2, view.width - half - 2), Math.max(2, top)]
  box(pen, view.palette.casing, x - half - 1.5, y - 1.5, 2 * half + 3, height + 3, height)
  box(pen, view.palette.player, x - half, y, 2 * half, height, height)
  label(pen, view.palette.onRoute, text, x, y + height / 2 + 0.5, 15)
}

/** What a click would do: the way to where the tank would stop, or the shot, with its cost and its danger. */
export function aimPainter({ from, to, fires, cost, uncovered, repelled }: ClickPreview): Painter {
  const way: Painter = (pen, { x, y, scale, palette }) => {
    pen.translate(x, y)
    pen.scale(scale, scale)
    if (fires) {
      pen.translate(to.x + 0.5, to.y + 0.5)
      drawSight(pen, palette.casing, 0.13)
      return drawSight(pen, palette.player, 0.07)
    }
    const cells = rectBetween(from, to)
    pen.globalAlpha = 0.16
    box(pen, palette.player, cells.x + 0.1, cells.y + 0.1, cells.width - 0.2, cells.height - 0.2, 0.2)
    pen.globalAlpha = 0.9
    pen.roundRect(to.x + 0.1, to.y + 0.1, 0.8, 0.8, 0.2)
    outline(pen, palette.player, 2 / scale)
  }
  const acts = fires || cost > 0
  return stacked(
    uncoveredPainter(uncovered),
    repelled && refusalPainter(repelled),
    acts && way,
    acts && ((pen, view) => drawPrice(pen, view, `+${cost}`, to)),
  )
}

/** The last attempt's route, and its tank at the moment on show. */
export function ghostPainter({ level, record, moment }: ShownRun): Painter {
  const route = routePainter(level, record.corners, 'player')
  return (pen, view) => {
    pen.globalAlpha = 0.22
    route(pen, view)
    pen.globalAlpha = 0.4
    atCell(pen, view, moment.tank, LEAST_PIECE, () =>
      drawTank(pen, 'player', { angle: FACINGS.indexOf(moment.facing) }),
    )
  }
}
