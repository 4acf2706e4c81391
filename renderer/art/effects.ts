import type { Point } from '../../core/map/geometry'
import { box, disc, glow, line, outline, placed, type Pen } from './pen'
import { drawStar } from './pieces'

const BURSTS = {
  brick: {
    ms: 520,
    pieces: 16,
    reach: 1.15,
    size: 0.16,
    flash: 0.95,
    colours: ['#d2704a', '#b9552f', '#7a3520', '#ffb55c'],
  },
  steel: {
    ms: 520,
    pieces: 16,
    reach: 1.15,
    size: 0.16,
    flash: 0.95,
    colours: ['#c9d2dd', '#7d8998', '#e3e9f1', '#ffb55c'],
  },
  sparks: { ms: 280, pieces: 9, reach: 0.65, size: 0.07, flash: 0.45, colours: ['#fff4c4', '#ffc52e'] },
  star: { ms: 600, pieces: 12, reach: 1, size: 0.12, flash: 0.8, colours: ['#ffc52e', '#ffe27a'] },
  finish: {
    ms: 1300,
    pieces: 44,
    reach: 3,
    size: 0.2,
    flash: 1.8,
    colours: ['#ffc52e', '#3bd4f5', '#ff7a8a', '#ffe27a'],
  },
}

export interface Burst {
  readonly kind: keyof typeof BURSTS
  readonly cell: Point
  readonly startedAt: number
}

/** From 0 to 1 while the burst lasts. */
export function ageOf({ kind, startedAt }: Burst, now: number): number {
  return Math.max(0, now - startedAt) / BURSTS[kind].ms
}

const GOLDEN_ANGLE = 2.39996

/** Drawn about the centre of its cell. Each piece's path follows from its number, so nothing is stored. */
export function drawBurst(pen: Pen, burst: Burst, age: number): void {
  const { pieces, reach, size, flash, colours } = BURSTS[burst.kind]
  const spread = 1 - (1 - age) ** 3
  glow(pen, '255 190 80', Math.max(0, 1 - 1.6 * age), 0, 0, flash * (0.5 + spread))
  disc(pen, `rgb(255 246 214 / ${Math.max(0, 0.9 - 4 * age)})`, 0, 0, 0.4 * Math.min(1, flash))
  pen.globalAlpha = Math.max(0, 1 - age * age)
  for (let i = 0; i < pieces; i++) {
    const angle = i * GOLDEN_ANGLE + burst.startedAt
    const distance = reach * spread * (0.35 + ((i * 7) % 11) / 16)
    placed(
      pen,
      distance * Math.cos(angle),
      distance * Math.sin(angle) + 0.3 * age * age,
      size * (1 - age / 2),
      () => {
        pen.rotate(angle + 7 * age)
        box(pen, colours[i % colours.length], -0.5, -0.3, 1, 0.6, 0.1)
      },
    )
  }
  if (burst.kind === 'star') placed(pen, 0, -0.9 * spread, 1 - 0.4 * age, () => drawStar(pen))
  if (burst.kind !== 'finish') return
  pen.beginPath()
  pen.arc(0, 0, 2.2 * spread, 0, 2 * Math.PI)
  outline(pen, '#ffe27a', 0.12 * (1 - age))
  placed(pen, 0, -0.9 * spread, 1 + 0.8 * spread, () => drawStar(pen))
}

/** A shell at the origin, with its trail stretching back to `tail`. */
export function drawShell(pen: Pen, tail: Point): void {
  for (const share of [1, 0.6, 0.3]) {
    line(pen, 'rgb(255 190 80 / 0.3)', 0.16 - 0.1 * share, [0, 0, tail.x * share, tail.y * share])
  }
  glow(pen, '255 200 90', 0.7, 0, 0, 0.26)
  disc(pen, '#fff4c4', 0, 0, 0.08)
}
