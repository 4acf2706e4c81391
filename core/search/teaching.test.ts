import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play } from '../game/replay'
import { hasArrived, startState } from '../game/step'
import { levelOf, levels, seeded } from '../testing/maps'
import { plainDijkstra } from '../testing/reference'
import { explainSearch, runSearch, SEARCHES } from './teaching'
import { UNWATCHED } from './watch'

test('every search yields a legal route; the exact ones the optimum, and bfs the fewest moves', () => {
  let fooled = 0
  fc.assert(
    fc.property(levels(2, 10), (map) => {
      const level = { ...map, ammo: null }
      const best = plainDijkstra(level)
      const results = SEARCHES.map((name) => explainSearch(map, name, UNWATCHED))
      const [bfs, coursework, dijkstra, astar] = results.map(({ route }) => route?.tally)
      expect([dijkstra?.cost ?? null, astar?.cost ?? null]).toEqual([best, best])
      for (const { route, trace, expanded } of results) {
        expect(hasArrived(play(startState(level), route?.actions ?? ''))).toBe(best !== null)
        expect(trace?.taken).toHaveLength(expanded)
      }
      if (best === null) return
      expect(bfs?.moves).toBe(Math.floor((plainDijkstra(level, 200) ?? 0) / 200))
      for (const { route, astray } of results) expect(astray !== null).toBe(route?.tally.cost !== best)
      if (coursework?.cost !== best) fooled++
    }),
    seeded(400),
  )
  expect(fooled).toBeGreaterThan(0)
})

test('bfs takes neighbours in the order down, up, right, left', () => {
  expect(runSearch(levelOf('T./.X'), 'bfs', UNWATCHED).route?.actions).toBe('DMRM')
})
