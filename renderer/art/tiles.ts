import type { Palette } from './palette'
import { box, disc, line, outline, polygon, type Pen } from './pen'

const BRICK_SHADES = ['#c8613a', '#b9552f', '#d2704a', '#c05a35', '#cc6940']

export function drawBrick(pen: Pen): void {
  box(pen, '#5e2716', 0.02, 0.02, 0.96, 0.96, 0.06)
  for (let row = 0; row < 4; row++) {
    const joints = row % 2 === 0 ? [0.03, 0.5, 0.97] : [0.03, 0.27, 0.73, 0.97]
    for (let i = 1; i < joints.length; i++) {
      const [x, y, width] = [joints[i - 1] + 0.015, 0.047 + row * 0.234, joints[i] - joints[i - 1] - 0.03]
      box(pen, BRICK_SHADES[(2 * row + i) % BRICK_SHADES.length], x, y, width, 0.204, 0.03)
      box(pen, 'rgb(255 220 190 / 0.22)', x, y, width, 0.04, 0.02)
    }
  }
}

export function drawSteel(pen: Pen, isCracked: boolean): void {
  box(pen, '#556070', 0.02, 0.02, 0.96, 0.96, 0.08)
  box(pen, isCracked ? '#929ca9' : '#aab5c3', 0.035, 0.03, 0.93, 0.885, 0.07)
  polygon(pen, isCracked ? '#b9c1cc' : '#e3e9f1', [0.19, 0.17, 0.81, 0.17, 0.19, 0.78])
  polygon(pen, '#7d8998', [0.81, 0.17, 0.81, 0.78, 0.19, 0.78])
  box(pen, isCracked ? '#a6afbb' : '#c9d2dd', 0.24, 0.22, 0.52, 0.51)
  for (const x of [0.115, 0.885]) for (const y of [0.11, 0.835]) disc(pen, '#5d6878', x, y, 0.034)
  if (!isCracked) return
  disc(pen, 'rgb(30 34 42 / 0.3)', 0.5, 0.48, 0.19)
  line(
    pen,
    '#232830',
    0.045,
    [0.3, 0.05, 0.42, 0.26, 0.37, 0.35, 0.5, 0.48, 0.47, 0.66, 0.62, 0.76, 0.6, 0.93],
  )
  line(
    pen,
    '#232830',
    0.035,
    [0.94, 0.3, 0.74, 0.42, 0.66, 0.37, 0.5, 0.48, 0.28, 0.58, 0.2, 0.53, 0.06, 0.66],
  )
}

export function drawRock(pen: Pen, variant: number): void {
  if (variant === 1) pen.transform(-1, 0, 0, 1, 1, 0)
  box(pen, 'rgb(0 0 0 / 0.22)', 0.04, 0.76, 0.92, 0.2, 0.1)
  polygon(pen, '#555962', [0.05, 0.84, 0.1, 0.38, 0.34, 0.08, 0.7, 0.12, 0.92, 0.44, 0.95, 0.86, 0.52, 0.93])
  polygon(pen, '#838893', [0.1, 0.38, 0.34, 0.08, 0.7, 0.12, 0.58, 0.42, 0.33, 0.5])
  polygon(pen, '#696e78', [0.1, 0.38, 0.33, 0.5, 0.28, 0.88, 0.05, 0.84])
  polygon(pen, '#42454d', [0.7, 0.12, 0.92, 0.44, 0.95, 0.86, 0.68, 0.9, 0.58, 0.42])
}

const RUBBLE = [
  [0.14, 0.2, 0.15],
  [0.68, 0.12, 0.1],
  [0.76, 0.68, 0.14],
  [0.2, 0.76, 0.1],
  [0.46, 0.84, 0.07],
  [0.84, 0.36, 0.06],
]

export function drawRubble(pen: Pen, colour: string): void {
  disc(pen, 'rgb(0 0 0 / 0.1)', 0.5, 0.5, 0.4)
  pen.globalAlpha = 0.65
  for (const [x, y, size] of RUBBLE) {
    polygon(pen, colour, [
      x,
      y + size * 0.2,
      x + size * 0.9,
      y,
      x + size,
      y + size * 0.6,
      x + size * 0.2,
      y + size * 0.8,
    ])
  }
}

/** The eight neighbours, clockwise from above. Bit i of a river's `joins` is set when neighbour i is river too. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const

export function drawRiver(pen: Pen, palette: Palette, joins: number, variant: number): void {
  const joined = (i: number): boolean => ((joins >> (i % 8)) & 1) === 1
  const body = (colour: string, inset: number): void => {
    const [top, right, bottom, left] = [0, 2, 4, 6].map((side) => (joined(side) ? -0.1 : inset))
    const radii = [6, 0, 2, 4].map((side) => (joined(side) || joined(side + 2) ? 0 : 0.32 - inset))
    box(pen, colour, left, top, 1 - left - right, 1 - top - bottom, radii)
  }
  const BANK = 0.075
  body(palette.bank, 0)
  body(palette.water, BANK)
  for (const corner of [1, 3, 5, 7]) {
    if (joined(corner) || !joined(corner - 1) || !joined(corner + 1)) continue
    disc(pen, palette.bank, (AROUND[corner][0] + 1) / 2, (AROUND[corner][1] + 1) / 2, BANK)
  }
  for (const [x, y] of variant === 0
    ? [
        [0.2, 0.35],
        [0.42, 0.67],
      ]
    : [
        [0.42, 0.33],
        [0.2, 0.65],
      ]) {
    pen.beginPath()
    pen.moveTo(x, y)
    pen.bezierCurveTo(x + 0.14, y - 0.15, x + 0.22, y + 0.15, x + 0.38, y - 0.01)
    outline(pen, palette.wave, 0.04)
  }
}
