import { box, placed, type Pen } from './pen'
import { drawStar, drawTank } from './pieces'

/** The app's icon, in a square of side 1. */
export function drawIcon(pen: Pen): void {
  box(pen, '#39455a', 0.05, 0.05, 0.9, 0.9, 0.2)
  box(pen, '#1f2633', 0.062, 0.062, 0.876, 0.876, 0.19)
  pen.clip()
  placed(pen, 0.715, 0.28, 0.4, () => drawStar(pen))
  placed(pen, 0.4, 0.6, 0.6, () => drawTank(pen, 'player', { angle: 0.5 }))
}
