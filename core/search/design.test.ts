import fc from 'fast-check'
import { expect, test } from 'vitest'
import { turnCost } from '../game/step'
import { tileAt, type Level } from '../map/draft'
import {
  FACINGS,
  HEADING,
  indexOf,
  isInside,
  plus,
  samePoint,
  type Facing,
  type Point,
} from '../map/geometry'
import { TILES } from '../map/tiles'
import { levelOf, levels, seeded } from '../testing/maps'
import { designOf, tiesOf } from './design'
import { solve } from './solve'
import { UNWATCHED } from './watch'

function optimumOf(level: Level) {
  const best = solve(level)
  return best.kind === 'solved' ? best.tally.cost : null
}

/** The inner cells of every way to the star that costs just so much. */
function waysAt(level: Level, cost: number, at: Point, facing: Facing, shells: number): number[][] {
  const star = level.stars[0]
  if (samePoint(at, star)) return cost === 0 ? [[]] : []
  if (cost < Math.abs(at.x - star.x) + Math.abs(at.y - star.y)) return []
  return FACINGS.flatMap((next) => {
    const cell = plus(at, HEADING[next])
    if (!isInside(level, cell)) return []
    const { hits, blocksTank } = TILES[tileAt(level, cell)]
    if ((blocksTank && hits === 0) || hits > shells) return []
    const ways = waysAt(
      level,
      cost - 1 - hits - (next === facing ? 0 : turnCost(level)),
      cell,
      next,
      shells - hits,
    )
    return samePoint(cell, star) ? ways : ways.map((way) => [indexOf(level, cell), ...way])
  })
}

test('the count and the shared cells are those of listing every best route', () => {
  fc.assert(
    fc.property(levels(2, 5, 2), (level) => {
      const optimum = optimumOf(level)
      if (optimum === null) return
      const ways = waysAt(level, optimum, level.tank, level.facing, level.ammo ?? Infinity)
      const ties = tiesOf(level, optimum, UNWATCHED)
      expect(ties?.count).toBe(BigInt(ways.length))
      expect(new Set(ties?.shared)).toEqual(
        new Set(ways[0].filter((cell) => ways.every((way) => way.includes(cell)))),
      )
    }),
    seeded(1000),
  )
})

test('a count is exact past the range of a double, and given up past the cap', () => {
  const open = (side: number) =>
    levelOf(`turns: free/T${`${'.'.repeat(side)}/.`.repeat(side)}${'.'.repeat(side - 1)}X`)
  expect(tiesOf(open(50), 100, UNWATCHED)).toEqual({ count: 100891344545564193334812497256n, shared: [] })
  expect(tiesOf(open(330), 660, UNWATCHED)).toBeNull()
})

test.each([
  ['T./../#X', { bfs: 1, coursework: 1 }],
  ['facing: right/TSSSX/.....', { bfs: 1, coursework: 0 }],
  ['facing: right/ammo: 0/TBX/...', { bfs: 'out-of-shells', coursework: 'out-of-shells' }],
])('on %s the textbook searches miss by %j', (text, misses) => {
  const level = levelOf(text)
  expect(designOf({ level, optimum: optimumOf(level) ?? NaN }, UNWATCHED).misses).toEqual(misses)
})
