// The outline of one cell of a cliff or a lake, which meets those of its neighbours.
import type { Board } from '../../map/draft'
import { clamp } from '../../map/geometry'
import { path, scatter } from './drawing'

/** The eight neighbours, clockwise from above. Bit i of `joins` is set when neighbour i is of the same tile. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const

export const [JOINS_BELOW, JOINS_ALL] = [1 << 4, 255]

/** A tile runs on past the edge of the board, except in the picture of a single one. */
export function joinsOf({ width, height, tiles }: Board, x: number, y: number): number {
  if (tiles.length === 1) return 0
  let joins = 0
  for (let bit = 0; bit < 8; bit++) {
    const [column, row] = [clamp(x + AROUND[bit][0], 0, width - 1), clamp(y + AROUND[bit][1], 0, height - 1)]
    if (tiles[row * width + column] === tiles[y * width + x]) joins |= 1 << bit
  }
  // A diagonal neighbour shows only between two joined sides, which leaves 47 outlines.
  const sides = joins & 0b01010101
  return sides | (joins & (sides << 1) & ((sides >> 1) | (sides << 7)))
}

/** A cliff or a lake is painted as several bands, each inside the last. */
export interface Band {
  /** How far it keeps from each open side: top, right, bottom and left. */
  readonly insets: readonly [number, number, number, number]
  readonly radius: number
  /** How far it reaches into a joined cell. Upper bands reach further, so that a scaled SVG shows no seam. */
  readonly overlap: number
}

type Spot = readonly [x: number, y: number]

const between = (a: Spot, b: Spot, share: number): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
]

/** Where the outline enters, bends at and leaves the corner before `side`, going clockwise. */
function cornerOf(joins: number, { insets, radius, overlap }: Band, side: number): [Spot, Spot, Spot] {
  const before = (side + 3) % 4
  const [isBeforeJoined, isJoined, isFull] = [2 * before, 2 * side, 2 * before + 1].map(
    (bit) => (joins >> bit) & 1,
  )
  // Worked out for the top left corner, and then turned.
  const turned = (x: number, y: number): Spot =>
    (
      [
        [x, y],
        [1 - y, x],
        [1 - x, 1 - y],
        [y, 1 - x],
      ] as const
    )[side]
  const [left, top] = [insets[before], insets[side]]
  if (!isBeforeJoined && !isJoined)
    return [turned(left, top + radius), turned(left, top), turned(left + radius, top)]
  if (isBeforeJoined && isJoined && !isFull)
    return [turned(-overlap, top), turned(left, top), turned(left, -overlap)]
  const spot = turned(isBeforeJoined ? -overlap : left, isJoined ? -overlap : top)
  return [spot, spot, spot]
}

/** Open sides are craggy or wavy, each `variant` in its own way, and straighten where they meet the next cell. */
export function outlineOf(joins: number, band: Band, edge: 'craggy' | 'wavy', variant: number): string {
  const corners = [0, 1, 2, 3].map((side) => cornerOf(joins, band, side))
  const to = (command: string, ...spots: Spot[]): string =>
    command + spots.map(([x, y]) => path`${x} ${y}`).join(' ')
  const sides = corners.map(([entry, bend, exit], side) => {
    let d = to(side === 0 ? 'M' : 'L', entry)
    if (entry !== exit)
      d +=
        edge === 'wavy' ? to('Q', bend, exit) : to('L', between(between(entry, exit, 0.5), bend, 0.42), exit)
    if ((joins >> (2 * side)) & 1) return d
    const [next] = corners[(side + 1) % 4]
    const [outX, outY] = AROUND[2 * side]
    const sunk = (share: number, depth: number): Spot => {
      const [x, y] = between(exit, next, share)
      return [x - outX * depth, y - outY * depth]
    }
    const [first, second] = [0, 4].map((n) => scatter(variant, side + n))
    if (edge === 'craggy')
      return (
        d +
        to(
          'L',
          sunk(0.2 + 0.15 * second, -0.012),
          sunk(0.35 + 0.3 * first, 0.025 + 0.03 * second),
          sunk(0.8, -0.008),
        )
      )
    const depth = 0.012 + 0.03 * first
    return d + to('C', sunk(0.25, 0), sunk(0.25, depth), sunk(0.5, depth)) + to('S', sunk(0.75, 0), next)
  })
  return `${sides.join('')}z`
}
