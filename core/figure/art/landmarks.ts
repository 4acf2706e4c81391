// What stands on a landscape's cliffs. Only rock has anything tall, since nothing can drive there anyway.
import { darker, filled, lighter, lined, oval, path, polygon, rect, SHADOW, type Shape } from './drawing'

/** A landmark stays within 0.3 of a cell of x, y. */
type Draw = (x: number, y: number, colour: string) => Shape[]

const shadow = (x: number, y: number, radius: number): Shape =>
  filled(oval(x + 0.04, y + 0.19, radius, 0.06), SHADOW)
const edged = (d: string, colour: string): Shape[] => [
  lined(d, darker(colour, 0.55), 0.04),
  filled(d, colour),
]

const TIER = [0, -1, 0.95, 0.45, 0.45, 0.38, 0, 0.55, -0.45, 0.38, -0.95, 0.45]
const SNOW_ON_TIER = [0, -1, 0.6, -0.08, 0.2, -0.18, -0.1, 0.12, -0.4, -0.04, -0.75, 0.14]

export const LANDMARKS = {
  tree(x, y, colour) {
    const crown =
      oval(x - 0.11, y, 0.105) + oval(x + 0.11, y, 0.105) + oval(x, y - 0.1, 0.135) + oval(x, y + 0.02, 0.105)
    return [
      shadow(x, y, 0.19),
      ...edged(rect(x - 0.025, y + 0.08, 0.05, 0.11), '#8a5c38'),
      ...edged(crown, darker(colour, 0.14)),
      filled(
        oval(x - 0.115, y - 0.02, 0.088) + oval(x + 0.085, y - 0.035, 0.085) + oval(x - 0.01, y - 0.11, 0.12),
        colour,
      ),
      filled(
        oval(x - 0.04, y - 0.15, 0.055, 0.038) + oval(x - 0.135, y - 0.04, 0.032, 0.024),
        lighter(colour, 0.4),
      ),
    ]
  },
  bush(x, y, colour) {
    const leaves = oval(x - 0.11, y + 0.09, 0.085) + oval(x + 0.11, y + 0.09, 0.085) + oval(x, y + 0.04, 0.13)
    return [
      shadow(x, y - 0.02, 0.2),
      ...edged(leaves, darker(colour, 0.14)),
      filled(
        oval(x - 0.115, y + 0.075, 0.07) + oval(x + 0.095, y + 0.07, 0.062) + oval(x - 0.01, y + 0.02, 0.105),
        colour,
      ),
      filled(
        [
          [-0.05, -0.02],
          [0.04, 0.02],
          [-0.12, 0.08],
          [0.12, 0.07],
          [-0.02, 0.09],
        ]
          .map(([dx, dy]) => oval(x + dx, y + dy, 0.018))
          .join(''),
        lighter(colour, 0.6),
      ),
    ]
  },
  pine: (x, y, colour) => [
    shadow(x, y, 0.17),
    ...edged(rect(x - 0.02, y + 0.1, 0.04, 0.09), '#7a5238'),
    ...[
      [0.04, 0.19],
      [-0.12, 0.14],
    ].flatMap(([dy, size]) => [
      ...edged(polygon(TIER, x, y + dy, size), colour),
      filled(polygon(SNOW_ON_TIER, x, y + dy, size), '#f6faff'),
    ]),
  ],
  cactus(x, y, colour) {
    const limbs = path`M${x} ${y + 0.15}v-.34m0 .25h-.07q-.05 0-.05-.05v-.08m.12 .06h.07q.05 0 .05-.05v-.07`
    return [
      shadow(x, y, 0.14),
      lined(limbs, darker(colour, 0.55), 0.11),
      lined(limbs, colour, 0.072),
      lined(path`M${x - 0.012} ${y + 0.13}v-.32m-.118 .12v.06m.24-.12v.05`, lighter(colour, 0.4), 0.018),
    ]
  },
  palm(x, y, colour) {
    const trunk = path`M${x - 0.03} ${y + 0.17}q-.02-.15 .03-.27`
    const fronds = [-1, 1].map(
      (side) =>
        path`M${x} ${y - 0.1}q${0.17 * side}-.1 ${0.24 * side} .07q${-0.12 * side}-.06 ${-0.24 * side}-.07z` +
        path`M${x} ${y - 0.1}q${0.02 * side}-.16 ${0.18 * side}-.12q${-0.1 * side} .05 ${-0.18 * side} .12z` +
        path`M${x} ${y - 0.1}q${0.14 * side} .02 ${0.12 * side} .16q${-0.07 * side}-.07 ${-0.12 * side}-.16z`,
    )
    return [
      shadow(x, y, 0.16),
      lined(trunk, '#4d3424', 0.085),
      lined(trunk, '#b98a55', 0.048),
      ...edged(fronds.join(''), colour),
    ]
  },
  house: (x, y, colour) => [
    shadow(x, y, 0.21),
    ...edged(rect(x - 0.15, y - 0.02, 0.3, 0.2), '#f6ecd6'),
    filled(rect(x - 0.1, y + 0.07, 0.07, 0.11) + rect(x + 0.03, y + 0.07, 0.07, 0.06), '#5d5266'),
    ...edged(rect(x + 0.06, y - 0.22, 0.04, 0.08), '#d8cdbb'),
    ...edged(polygon([-0.13, -0.16, 0.13, -0.16, 0.2, 0.02, -0.2, 0.02], x, y), colour),
    lined(path`M${x - 0.13} ${y - 0.1}h.26m-.28 .06h.3`, lighter(colour, 0.3), 0.016),
  ],
  crater: (x, y, colour) => [
    shadow(x, y - 0.02, 0.22),
    ...edged(path`M${x - 0.22} ${y + 0.14}l.12-.23h.2l.12 .23q-.22 .09-.44 0z`, '#7d7080'),
    filled(oval(x, y - 0.085, 0.1, 0.045), colour),
    lined(path`M${x + 0.03} ${y - 0.06}l.02 .09 .04 .05m-.14-.14l-.02 .07`, colour, 0.032),
    filled(oval(x, y - 0.088, 0.055, 0.022), '#ffe9a0'),
  ],
} satisfies Record<string, Draw>

export type Landmark = keyof typeof LANDMARKS
