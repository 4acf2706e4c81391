import { FACINGS, pointAt, type Facing, type Size } from '../../../core/map/geometry'
import { disc, glow, line, outline, polygon, type Pen } from '../../art/pen'
import { atCell, centreOf, type Painter } from '../../board/view'

/** The body darkens towards the tail in this many bands, so a crowded board still shows which end is which. */
const BANDS = 24

/** In cell units about the cell's centre. */
export function drawFood(pen: Pen): void {
  glow(pen, '255 90 90', 0.35, 0, 0.04, 0.65)
  for (const side of [-1, 1]) disc(pen, '#e03a43', 0.09 * side, 0.06, 0.26)
  disc(pen, '#ff9aa0', -0.15, -0.03, 0.06)
  line(pen, '#7a4a22', 0.05, [0, -0.16, 0.03, -0.32])
  polygon(pen, '#5ec962', [0.04, -0.24, 0.13, -0.38, 0.28, -0.37, 0.19, -0.23])
}

function drawHead(pen: Pen, heading: Facing): void {
  pen.rotate((FACINGS.indexOf(heading) * Math.PI) / 2)
  for (const side of [-1, 1]) line(pen, '#e03a43', 0.04, [0, -0.35, 0, -0.48, 0.06 * side, -0.56])
  disc(pen, '#6b3f05', 0, 0, 0.44)
  disc(pen, '#ffc34d', 0, 0, 0.4)
  for (const side of [-1, 1]) {
    disc(pen, '#fff', 0.18 * side, -0.11, 0.12)
    disc(pen, '#1b212b', 0.18 * side, -0.15, 0.065)
  }
}

/** `body` is cells numbered row by row, head first. */
export function snakePainter(board: Size, body: ArrayLike<number>, heading: Facing | null): Painter {
  return (pen, view) => {
    const follow = (from: number, to: number): void => {
      pen.beginPath()
      for (let i = from; i <= to; i++) {
        const { x, y } = centreOf(view, pointAt(board, body[i]))
        pen.lineTo(x, y)
      }
    }
    const last = body.length - 1
    follow(0, last)
    outline(pen, '#6b3f05', view.scale * 0.74)
    const band = Math.ceil(body.length / BANDS)
    for (let to = last; to > 0; to -= band) {
      const share = to / last
      follow(Math.max(0, to - band), to)
      outline(pen, `hsl(${40 - 16 * share} ${100 - 20 * share}% ${57 - 17 * share}%)`, view.scale * 0.66)
    }
    atCell(pen, view, pointAt(board, body[0]), 0, () => drawHead(pen, heading ?? 'right'))
  }
}
