import {
  blend,
  darker,
  drawing,
  filled,
  lighter,
  lined,
  oval,
  path,
  polygon,
  rect,
  scatter,
  SHADOW,
  type Drawing,
  type Shape,
} from './drawing'

export const WALL_COLOURS = { brick: '#d96a40', steel: '#c3cfdd' } as const
export type Wall = keyof typeof WALL_COLOURS

export const BRICK_VARIANTS = 3

/** A wall's shadow and its dark body, of which the edge and the joints show. */
function block(colour: string): Shape[] {
  return [
    filled(rect(0.1, 0.12, 0.9, 0.88, 0.1), SHADOW),
    filled(rect(0.035, 0.025, 0.91, 0.925, 0.075), colour),
  ]
}

const JOINTS = [
  [0.05, 0.49, 0.93],
  [0.05, 0.27, 0.71, 0.93],
]

export function brickDrawing(variant: number): Drawing {
  return drawing(`${variant}-brick`, () => {
    const clays = ['#e07a4c', WALL_COLOURS.brick, '#cd5d38']
    const tops = clays.map(() => '')
    let [glints, front] = ['', '']
    for (let row = 0; row < 4; row++) {
      const joints = JOINTS[row % 2]
      for (let i = 1; i < joints.length; i++) {
        const [x, y, width] = [joints[i - 1] + 0.014, 0.054 + 0.23 * row, joints[i] - joints[i - 1] - 0.028]
        if (row === 3) front += rect(x, y + 0.008, width, 0.165, 0.025)
        else {
          tops[Math.floor(3 * scatter(variant, 4 * row + i))] += rect(x, y, width, 0.204, 0.03)
          glints += rect(x + 0.015, y + 0.012, width - 0.03, 0.034, 0.015)
        }
      }
    }
    return [
      ...block('#5c2416'),
      filled(rect(0.06, 0.05, 0.86, 0.67, 0.04), '#86371f'),
      ...tops.map((d, clay) => filled(d, clays[clay])),
      filled(glints, '#ffd9b866'),
      filled(front, '#933d24'),
    ]
  })
}

const CRACKS =
  'M.33 .06L.43 .2 .38 .29 .49 .39 .45 .55 .58 .66 .55 .78 .61 .91M.91 .24L.73 .35 .65 .3 .49 .39 .29 .49 .21 .44 .07 .56'

export function steelDrawing(isCracked: boolean): Drawing {
  return drawing(isCracked ? 'cracked' : 'steel', () => {
    const plate = isCracked ? '#a9b4c2' : WALL_COLOURS.steel
    const rivets = (drop: number, radius: number): string =>
      [0.14, 0.84].flatMap((x) => [0.13, 0.67].map((y) => oval(x, y + drop, radius))).join('')
    const braces = (drop: number): string => path`M.25 ${0.21 + drop}l.48 .38m0-.38l-.48 .38`
    const whole = [
      ...block('#323c4d'),
      filled(rect(0.062, 0.6, 0.856, 0.322, 0.055), '#62718a'),
      lined('M.347 .76V.91M.633 .76V.91', '#465267', 0.022),
      filled(rect(0.062, 0.052, 0.856, 0.695, 0.055), lighter(plate, 0.75)),
      filled(rect(0.084, 0.078, 0.834, 0.669, 0.05), plate),
      filled(rect(0.205, 0.165, 0.57, 0.47, 0.04), blend(plate, '#46597a', 0.6)),
      filled(rect(0.23, 0.205, 0.545, 0.43, 0.04), blend(plate, '#46597a', 0.32)),
      lined(braces(0.022), blend(plate, '#46597a', 0.65), 0.095),
      lined(braces(0), lighter(plate, 0.25), 0.09),
      filled(rivets(0.006, 0.034) + oval(0.49, 0.406, 0.045), '#566378'),
      filled(rivets(-0.004, 0.019) + oval(0.487, 0.395, 0.027), '#f6f9fc'),
    ]
    if (!isCracked) return whole
    return [
      ...whole,
      filled(oval(0.49, 0.39, 0.24, 0.2), '#2a22302e'),
      lined(CRACKS, '#ffffffb0', 0.062),
      lined(CRACKS, '#232936', 0.04),
      filled(
        polygon(
          [-1, -0.3, -0.3, -0.5, 0.1, -1, 0.5, -0.4, 1, 0, 0.4, 0.4, 0, 1, -0.4, 0.5],
          0.49,
          0.39,
          0.125,
        ),
        '#232936',
      ),
    ]
  })
}

const SCORCH = [
  -1, -0.2, -0.6, -0.45, -0.55, -0.9, -0.1, -0.7, 0.4, -0.95, 0.6, -0.5, 1, -0.25, 0.8, 0.2, 0.85, 0.7, 0.35,
  0.7, -0.05, 1, -0.4, 0.65, -0.85, 0.6, -0.75, 0.2,
]
/** Each chip of rubble: x, y, its length, and its angle in radians. */
const CHIPS = [
  [0.2, 0.25, 0.17, -0.4],
  [0.33, 0.16, 0.08, 0.7],
  [0.15, 0.4, 0.06, 1],
  [0.76, 0.2, 0.11, 0.5],
  [0.62, 0.4, 0.05, 2],
  [0.78, 0.72, 0.19, -0.6],
  [0.62, 0.81, 0.1, 0.3],
  [0.87, 0.56, 0.06, 1.2],
  [0.24, 0.76, 0.11, 0.9],
  [0.41, 0.6, 0.05, 0],
]

/** It lies flat and leaves the middle of the cell clear, since the tank can drive there. */
export function rubbleDrawing(wall: Wall): Drawing {
  return drawing(`${wall}-rubble`, () => {
    const chips = (drop: number): string =>
      CHIPS.map(([x, y, length, turn]) => {
        const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
        const corners = [
          [-0.5, -0.3],
          [0.5, -0.3],
          [0.35, 0.3],
          [-0.5, 0.3],
        ].flatMap(([a, b]) => [a * cos - b * sin, a * sin + b * cos])
        return polygon(corners, x, y + drop * length, length)
      }).join('')
    const edge = darker(WALL_COLOURS[wall], 0.55)
    return [
      filled(polygon(SCORCH, 0.5, 0.5, 0.46), '#4a2c1a1c'),
      filled(polygon(SCORCH, 0.5, 0.5, -0.28), '#4a2c1a1c'),
      { d: chips(0.14), fill: edge, line: edge, width: 0.02 },
      filled(chips(0), WALL_COLOURS[wall]),
    ]
  })
}
