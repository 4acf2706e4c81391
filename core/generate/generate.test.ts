import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rowsOf } from '../formats/write'
import { startState } from '../game/step'
import { DIFFICULTIES } from '../map/recipe'
import { BRICK, RIVER, STEEL } from '../map/tiles'
import { createSolver } from '../search/solver'
import { MAX_SEED } from '../seed'
import { seeded } from '../testing/maps'
import { plainDijkstra, plainTour } from '../testing/reference'
import { generateMap } from './generate'

const side = fc.oneof(fc.integer({ min: 8, max: 16 }), fc.integer({ min: 8, max: 64 }))
const DEAR_MOVE = 1000

test.each(DIFFICULTIES)('%s maps keep their promises', (difficulty) => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MAX_SEED }), side, side, (seed, width, height) => {
      const map = generateMap({ seed, width, height, difficulty })
      const best = plainDijkstra(map) ?? NaN
      const withoutFiring = plainDijkstra({ ...map, ammo: 0 }) ?? Infinity
      expect(map).toMatchObject({ width, height })
      expect([BRICK, STEEL, RIVER].filter((tile) => !map.tiles.includes(tile))).toEqual([])
      expect(
        Math.abs(map.tank.x - map.stars[0].x) + Math.abs(map.tank.y - map.stars[0].y),
      ).toBeGreaterThanOrEqual((width + height) / 2)
      if (difficulty === 'easy') expect(withoutFiring).toBeLessThan(Infinity)
      if (difficulty === 'normal') expect(best).toBeLessThan(withoutFiring)
      if (difficulty === 'hard') {
        const direct = plainDijkstra(map, DEAR_MOVE) ?? NaN
        expect(best + 2).toBeLessThanOrEqual(
          Math.min(withoutFiring, Math.floor(direct / DEAR_MOVE) + (direct % DEAR_MOVE)),
        )
      }
    }),
    seeded(40),
  )
})

test('different seeds give different maps, even at the smallest size', () => {
  const maps = Array.from({ length: 3000 }, (_, seed) =>
    generateMap({ seed, width: 8, height: 8, difficulty: 'easy' }),
  )
  expect(new Set(maps.map((map) => rowsOf(map).join())).size).toBe(3000)
})

test('a seed gives this very map everywhere', () => {
  expect(rowsOf(generateMap({ seed: MAX_SEED, width: 10, height: 8, difficulty: 'hard' })))
    .toMatchInlineSnapshot(`
    [
      "...R......",
      "..RRSSSS.X",
      "..S..SSBSB",
      "T.RSSBBS..",
      ".RRB...B..",
      "BR.B...B..",
      ".RRS..BS..",
      "..S.......",
    ]
  `)
})

test.each(DIFFICULTIES)('%s maps with several stars keep their promises', (difficulty) => {
  const small = fc.integer({ min: 8, max: 14 })
  fc.assert(
    fc.property(
      fc.nat(MAX_SEED),
      small,
      small,
      fc.integer({ min: 2, max: 8 }),
      (seed, width, height, stars) => {
        const map = generateMap({ seed, width, height, difficulty, stars })
        const best = createSolver().bestFrom(startState(map))
        const cost = best.kind === 'solved' ? best.tally.cost : NaN
        const withoutFiring = plainTour({ ...map, ammo: 0 }) ?? Infinity
        const nearestFirst = createSolver().routeBy('cheapest', startState(map))?.tally.cost ?? NaN
        expect(map.stars).toHaveLength(stars)
        if (difficulty === 'easy') expect(withoutFiring).toBeLessThan(Infinity)
        if (difficulty === 'normal') expect(cost).toBeLessThan(withoutFiring)
        if (difficulty === 'hard') expect(cost + 2).toBeLessThanOrEqual(Math.min(withoutFiring, nearestFirst))
      },
    ),
    seeded(6),
  )
})

test('a seed gives this very map with several stars everywhere', () => {
  expect(rowsOf(generateMap({ seed: 7, width: 10, height: 8, difficulty: 'hard', stars: 4 })))
    .toMatchInlineSnapshot(`
      [
        "SSR#......",
        "T.BSSB..SB",
        "..RRXS..SS",
        "SSBR.SSSSX",
        "...R..BB..",
        "...S......",
        ".X.R.X....",
        "..BR...B..",
      ]
    `)
})
