// The shapes that bursts are made of. Each particle's path follows from its number and its age, so nothing is stored.
// They are flat, since gradients and blurs are slow on a canvas with no graphics card.
import { scatter } from '../../core/figure/art/drawing'
import { starDrawing } from '../../core/figure/art/pieces'
import type { Point } from '../../core/map/geometry'
import { disc, draw, outline, placed, polygon, type Pen } from './pen'

/** A burst at some age, which runs from 0 to 1. */
export interface Instant {
  readonly pen: Pen
  readonly age: number
  readonly source: Point
  /** From 0 to 1, and always the same for one particle's one trait. */
  luck(this: void, particle: number, trait: number): number
}

const GOLDEN_ANGLE = 2.39996
const eased = (share: number): number => 1 - (1 - Math.min(1, share)) ** 3

/** Plays a part over the first `share` of a burst. */
export function during(instant: Instant, share: number, part: (instant: Instant) => void): void {
  if (instant.age < share) part({ ...instant, age: instant.age / share })
  instant.pen.globalAlpha = 1
}

export function flash({ pen, age, luck }: Instant, radius: number): void {
  const spikes = (size: number): number[] =>
    Array.from({ length: 18 }, (_, i) => {
      const reach = size * (i % 2 === 0 ? 0.75 + 0.35 * luck(i, 0) : 0.5)
      return [reach * Math.cos((i * Math.PI) / 9), reach * Math.sin((i * Math.PI) / 9)]
    }).flat()
  const size = radius * (0.6 + 0.4 * eased(2 * age))
  pen.globalAlpha = Math.min(1, 2.5 * (1 - age))
  polygon(pen, '#ff8a24', spikes(size))
  polygon(pen, '#ffd84a', spikes(0.76 * size * (1 - 0.4 * age)))
  disc(pen, '#fffdf0', 0, 0, 0.36 * size * (1 - age))
}

export function ring({ pen, age }: Instant, colour: string, radius: number, width: number): void {
  pen.globalAlpha = 1 - age * age
  pen.beginPath()
  pen.arc(0, 0, radius * (0.25 + 0.75 * eased(age)), 0, 2 * Math.PI)
  outline(pen, colour, width * (1 - 0.8 * age))
}

/** The puffs are one path, so the smoke is no thicker where they overlap, and the cell shows through. */
export function smoke({ pen, age, luck }: Instant, shade: string, puffs: number, size: number): void {
  pen.globalAlpha = 0.5 * (1 - age * age) * Math.min(1, 0.3 + 8 * age)
  for (const [colour, lit] of [
    [shade, 0],
    ['#fbf7f0', 0.2],
  ] as const) {
    pen.fillStyle = colour
    pen.beginPath()
    for (let i = 0; i < puffs; i++) {
      const out = size * (0.3 + 0.7 * luck(i, 1)) * eased(2 * age)
      const radius = size * (0.22 + 0.22 * luck(i, 3)) * (0.5 + eased(2.5 * age) - 0.9 * age * age)
      const x = out * Math.cos(i * GOLDEN_ANGLE) + size * 0.9 * age - 0.5 * lit * radius
      const y = 0.8 * out * Math.sin(i * GOLDEN_ANGLE) - size * age * (0.7 + luck(i, 2)) - 0.7 * lit * radius
      pen.moveTo(x + (1 - lit) * radius, y)
      pen.arc(x, y, (1 - lit) * radius, 0, 2 * Math.PI)
    }
    pen.fill()
  }
}

/** Each piece is thrown up, lands, bounces once and fades. Its shadow stays on the ground. */
export function debris(
  { pen, age, luck }: Instant,
  [edge, ...faces]: readonly string[],
  pieces: number,
  size: number,
): void {
  pen.globalAlpha = Math.min(1, 4 * (1 - age))
  const hop =
    age < 0.6 ? Math.sin((Math.PI * age) / 0.6) : 0.18 * Math.sin(Math.PI * Math.min(1, (age - 0.6) / 0.25))
  for (let i = 0; i < pieces; i++) {
    const out = size * (1 + (2 + 3.5 * luck(i, 4)) * (1 - (1 - age) ** 2))
    const [x, y] = [out * Math.cos(i * GOLDEN_ANGLE), 0.8 * out * Math.sin(i * GOLDEN_ANGLE)]
    const length = size * (0.55 + 0.7 * luck(i, 5))
    pen.fillStyle = 'rgb(26 20 40 / 0.18)'
    pen.fillRect(x - length / 2, y, length, length / 2.5)
    placed(pen, x, y - hop * size * (1.2 + 2.5 * luck(i, 6)), length, () => {
      pen.rotate(i + 9 * (luck(i, 7) - 0.5) * eased(age))
      pen.fillStyle = edge
      pen.fillRect(-0.58, -0.36, 1.16, 0.8)
      pen.fillStyle = faces[i % faces.length]
      pen.fillRect(-0.48, -0.27, 0.96, 0.5)
    })
  }
}

export function sparks({ pen, age, luck }: Instant, count: number, reach: number): void {
  pen.globalAlpha = 1 - age ** 3
  pen.beginPath()
  for (let i = 0; i < count; i++) {
    const head = reach * (0.5 + 0.5 * luck(i, 8)) * (0.25 + 0.75 * eased(age))
    const tail = head * (0.45 + 0.55 * age)
    const [dx, dy] = [Math.cos(i * GOLDEN_ANGLE), Math.sin(i * GOLDEN_ANGLE)]
    pen.moveTo(tail * dx, tail * dy)
    pen.lineTo(head * dx, head * dy)
  }
  outline(pen, '#f58a1f', 0.06)
  outline(pen, '#fff7c9', 0.028)
}

const TWINKLE = [0, -1, 0.27, -0.27, 1, 0, 0.27, 0.27, 0, 1, -0.27, 0.27, -1, 0, -0.27, -0.27]
const TWINKLE_COLOURS = ['#ffffff', '#ffc21f', '#ff9d2b']

export function twinkles({ pen, age, luck }: Instant, count: number, reach: number): void {
  for (let i = 0; i < count; i++) {
    const out = reach * (0.35 + 0.65 * luck(i, 9)) * eased(age)
    const size = (0.09 + 0.12 * luck(i, 10)) * (1 - age ** 3) * (0.8 + 0.2 * Math.sin(20 * age + i))
    placed(
      pen,
      out * Math.cos(i * GOLDEN_ANGLE),
      out * Math.sin(i * GOLDEN_ANGLE) + 0.3 * age * age,
      size,
      () => polygon(pen, TWINKLE_COLOURS[i % 3], TWINKLE),
    )
  }
}

/** The star leaps, spins like a coin, and shrinks away. */
export function leap({ pen, age }: Instant, size: number): void {
  placed(
    pen,
    0,
    -0.8 * eased(1.5 * age),
    (1 + (size - 1) * eased(2 * age)) * Math.min(1, 4 * (1 - age)),
    () => {
      pen.scale(Math.max(0.12, Math.abs(Math.cos(2 * Math.PI * eased(age)))), 1)
      draw(pen, starDrawing())
    },
  )
}

const LONGEST_TRAIL = 3
const PUFF_GAP = 0.17

/** Puffs from the origin back towards the muzzle, which swell and thin as they age. */
export function trail(pen: Pen, source: Point, age: number): void {
  const distance = Math.hypot(source.x, source.y)
  const length = Math.min(LONGEST_TRAIL, distance - 0.55)
  for (let back = 0.2, puff = 0; back < length; back += PUFF_GAP, puff++) {
    const old = Math.min(1, age + back / LONGEST_TRAIL)
    const [x, y] = [(source.x * back) / distance + 0.15 * age, (source.y * back) / distance - 0.2 * age]
    const radius = (0.04 + 0.1 * old) * (0.8 + 0.4 * scatter(puff, 0))
    pen.globalAlpha = 0.8 * (1 - old)
    disc(pen, 'rgb(70 70 90 / 0.3)', x + 0.012, y + 0.02, radius)
    disc(pen, '#fff', x, y, radius)
  }
  pen.globalAlpha = 1
}

/** Balls of flame that swell, rise and darken. */
export function fireball({ pen, age, luck }: Instant, size: number): void {
  pen.globalAlpha = Math.min(1, 2.2 * (1 - age))
  for (const [colour, share] of [
    ['#c9321c', 1],
    ['#ff8a24', 0.8 - 0.3 * age],
    ['#ffe27a', 0.55 - 0.55 * age],
  ] as const) {
    for (let i = 0; i < 7; i++) {
      const out = size * 0.6 * luck(i, 11) * eased(2 * age)
      const radius = size * share * (0.3 + 0.25 * luck(i, 12)) * (0.4 + 0.6 * eased(3 * age))
      disc(
        pen,
        colour,
        out * Math.cos(i * GOLDEN_ANGLE),
        out * Math.sin(i * GOLDEN_ANGLE) - 0.35 * size * age,
        radius,
      )
    }
  }
}
