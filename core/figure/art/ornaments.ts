// The small things that give ground its texture. They lie flat and stay pale, so that none is taken for an obstacle.
import { blend, darker, filled, lighter, lined, oval, path, polygon, rect, type Shape } from './drawing'

interface Colours {
  readonly ground: string
  readonly shade: string
  readonly bloom: string
}

/** An ornament stays within 0.19 of a cell of x, y. */
type Draw = (x: number, y: number, colours: Colours) => Shape[]

const deep = ({ ground, shade }: Colours, share: number): string => blend(ground, shade, share)

export const ORNAMENTS = {
  tuft: (x, y, colours) => [
    filled(
      path`M${x - 0.05} ${y + 0.06}q0-.05-.05-.1q.06 .01 .08 .06q-.01-.08 .02-.13q.03 .06 .02 .13` +
        'q.03-.05 .09-.06q-.05 .05-.06 .1z',
      deep(colours, 0.72),
    ),
  ],
  flowers: (x, y, colours) => {
    const heads = [
      [x - 0.06, y + 0.04],
      [x + 0.07, y - 0.04],
    ]
    const petals = heads.flatMap(([a, b]) =>
      [0, 1, 2, 3, 4].map((i) =>
        oval(a + 0.026 * Math.sin(1.257 * i), b - 0.026 * Math.cos(1.257 * i), 0.018),
      ),
    )
    return [
      filled(heads.map(([a, b]) => oval(a + 0.012, b + 0.026, 0.042, 0.032)).join(''), deep(colours, 0.55)),
      filled(petals.join(''), colours.bloom),
      filled(heads.map(([a, b]) => oval(a, b, 0.014)).join(''), '#f2bc3c'),
    ]
  },
  pebbles: (x, y, colours) => {
    const stones = (drop: number): string =>
      oval(x - 0.03, y + drop, 0.046, 0.032) + oval(x + 0.06, y + 0.05 + drop, 0.026, 0.018)
    return [
      filled(stones(0.016), deep(colours, 0.8)),
      filled(stones(0), blend(colours.ground, '#f1eee8', 0.6)),
    ]
  },
  dunes: (x, y, colours) => {
    const crests = (drop: number): string =>
      path`M${x - 0.16} ${y + drop}q.07-.05 .14-.02t.14-.02m-.17 .1q.05-.035 .1-.015t.1-.01`
    return [
      lined(crests(0), deep(colours, 0.6), 0.022),
      lined(crests(-0.018), lighter(colours.ground, 0.5), 0.016),
    ]
  },
  crystals: (x, y, colours) => [
    lined(path`M${x} ${y - 0.06}v.12m-.052-.09l.104 .06m0-.06l-.104 .06`, deep(colours, 0.6), 0.016),
    filled(oval(x + 0.12, y + 0.08, 0.016) + oval(x - 0.11, y - 0.07, 0.013), colours.bloom),
  ],
  reeds: (x, y, colours) => [
    filled(oval(x, y + 0.08, 0.11, 0.03), deep(colours, 0.35)),
    lined(
      path`M${x} ${y + 0.08}v-.16m-.03 .16q0-.07-.05-.11m.11 .11q0-.07 .04-.11`,
      deep(colours, 0.9),
      0.016,
    ),
    lined(path`M${x} ${y - 0.06}v-.05m.07 .08l.018-.035`, '#8a7450', 0.03),
  ],
  leaves: (x, y, { ground, bloom }) => [
    filled(path`M${x - 0.12} ${y}q.02-.08 .11-.06q-.02 .08-.11 .06z`, bloom),
    filled(path`M${x + 0.03} ${y + 0.03}q.08-.01 .09 .07q-.08 .01-.09-.07z`, blend(bloom, ground, 0.35)),
  ],
  paving: (x, y, colours) => {
    const stones = (drop: number): string =>
      rect(x - 0.16, y - 0.1 + drop, 0.15, 0.085, 0.03) +
      rect(x + 0.015, y - 0.1 + drop, 0.13, 0.085, 0.03) +
      rect(x - 0.08, y + 0.015 + drop, 0.16, 0.085, 0.03)
    return [filled(stones(0.018), deep(colours, 0.6)), filled(stones(0), lighter(colours.ground, 0.25))]
  },
  shells: (x, y, { ground, bloom }) => [
    filled(path`M${x} ${y + 0.05}l-.065-.06q.065-.1 .13 0z`, blend(bloom, ground, 0.2)),
    lined(path`M${x - 0.028} ${y - 0.03}l.028 .07v-.08m0 .08l.028-.07`, darker(bloom, 0.12), 0.009),
  ],
  fern: (x, y, colours) => [
    filled(
      [-1.25, -0.62, 0, 0.62, 1.25]
        .map((lean) => {
          const [along, up] = [Math.sin(lean), -Math.cos(lean)]
          const widest = (aside: number): number[] => [0.6 * along - aside * up, 0.6 * up + aside * along]
          return polygon([0, 0, ...widest(0.17), along, up, ...widest(-0.17)], x, y + 0.07, 0.16)
        })
        .join(''),
      deep(colours, 0.62),
    ),
  ],
  cracks: (x, y, colours) => [
    lined(
      path`M${x - 0.15} ${y - 0.03}l.08 .04 .07-.04 .06 .05 .08-.01m-.08 .01l-.02 .07`,
      deep(colours, 0.7),
      0.02,
    ),
    filled(oval(x + 0.06, y + 0.02, 0.014), colours.bloom),
  ],
} satisfies Record<string, Draw>

export type Ornament = keyof typeof ORNAMENTS
