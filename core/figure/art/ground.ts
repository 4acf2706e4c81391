import { blend, drawing, filled, lighter, lined, oval, path, scatter, type Drawing } from './drawing'
import type { Landscape } from './landscapes'
import { ORNAMENTS } from './ornaments'

export const GROUND_VARIANTS = 16

/** Which of the landscape's ornaments each variant has. The rest have only grain. */
const ORNAMENT_OF = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2]

/** What lies on a cell of ground. Ornaments keep to its corners, clear of a route through the middle. */
export function groundDrawing(landscape: Landscape, variant: number): Drawing {
  return drawing(`${landscape.name}-${variant}-ground`, () => {
    const { ground, shade, ornaments } = landscape
    const at = (n: number): number => scatter(variant, n)
    const grain = (from: number): string =>
      [0, 2, 4]
        .map((n) => oval(0.08 + 0.84 * at(from + n), 0.08 + 0.84 * at(from + n + 1), 0.018, 0.012))
        .join('')
    const [x, y] = [variant & 1, (variant >> 1) & 1].map((side, n) => 0.2 + 0.46 * side + 0.14 * at(n))
    return [
      filled(grain(10), blend(ground, shade, 0.42)),
      filled(grain(20), lighter(ground, 0.3)),
      ...(variant < ORNAMENT_OF.length ? ORNAMENTS[ornaments[ORNAMENT_OF[variant]]](x, y, landscape) : []),
    ]
  })
}

const TREAD_GAP = 0.1

/** The marks of both tracks, from the middle of a cell to each of its `sides`: a bit for each, clockwise from above. */
export function tracksDrawing({ name, shade }: Landscape, sides: number): Drawing {
  return drawing(`${name}-${sides}-tracks`, () => {
    let d = ''
    /** A tread under each track, for a tank at x, y whose axle points along dx, dy. */
    const press = (x: number, y: number, dx: number, dy: number): void => {
      for (const from of [-0.34, 0.22])
        d += path`M${x + from * dx} ${y + from * dy}l${0.12 * dx} ${0.12 * dy}`
    }
    // Two sides that meet at a corner give an arc about it. Any others give straight marks.
    const bend = [0b0011, 0b0110, 0b1100, 0b1001].indexOf(sides)
    for (let tread = 0; tread < 8 && bend >= 0; tread++) {
      const angle = ((bend + 1 + (tread + 0.5) / 8) * Math.PI) / 2
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
      press(Number(bend < 2) + dx / 2, Number(bend === 1 || bend === 2) + dy / 2, dx, dy)
    }
    for (let side = 0; side < 4 && bend < 0; side++) {
      const [dx, dy] = [[0, 1, 0, -1][side], [-1, 0, 1, 0][side]]
      for (let along = TREAD_GAP / 2; along < 0.5 && sides & (1 << side); along += TREAD_GAP)
        press(0.5 + along * dx, 0.5 + along * dy, dy, dx)
    }
    return [lined(d, `${blend(shade, '#3a2a1c', 0.3)}66`, 0.042)]
  })
}
