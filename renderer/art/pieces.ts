// The tank and the star, drawn about their centre.
import {
  barrelDrawing,
  hullDrawing,
  starDrawing,
  starShadow,
  tankShadow,
  TREAD_STEPS,
  turretDrawing,
  type Livery,
} from '../../core/figure/art/pieces'
import { disc, draw, placed, polygon, type Pen } from './pen'

export type { Livery }

export interface TankPose {
  /** In quarter turns, clockwise from up. */
  angle: number
  /** How far the tracks have run, in cells. */
  travel?: number
  /** 1 at the moment of firing, falling to 0. */
  recoil?: number
}

const FLAME = [
  0, 0.1, 0.5, -0.25, 0.2, -0.3, 0.3, -0.65, 0.1, -0.55, 0, -1, -0.1, -0.55, -0.3, -0.65, -0.2, -0.3, -0.5,
  -0.25,
]

export function drawTank(pen: Pen, livery: Livery, { angle, travel = 0, recoil = 0 }: TankPose): void {
  const turn = (angle * Math.PI) / 2
  placed(pen, 0.04, 0.05, 0.97, () => {
    pen.rotate(turn)
    draw(pen, tankShadow())
  })
  pen.rotate(turn)
  pen.translate(0, 0.06 * recoil)
  draw(pen, hullDrawing(livery, Math.floor(travel * 3 * TREAD_STEPS) % TREAD_STEPS))
  placed(pen, 0, 0.13 * recoil, 1, () => draw(pen, barrelDrawing(livery)))
  draw(pen, turretDrawing(livery))
  if (recoil < 0.5) return
  disc(pen, 'rgb(255 240 170 / 0.45)', 0, -0.6, 0.3 * recoil)
  placed(pen, 0, -0.44, 0.55 * recoil, () => polygon(pen, '#ff9d2b', FLAME))
  placed(pen, 0, -0.44, 0.36 * recoil, () => polygon(pen, '#fffbdc', FLAME))
}

/** `pixels` is the side of a cell. */
export function drawStar(pen: Pen, pixels = Infinity): void {
  draw(pen, starShadow())
  draw(pen, starDrawing(pixels < 24))
}
