import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play, type Route } from '../../game/replay'
import { hasArrived, startState, type GameState } from '../../game/step'
import type { Draft, Level } from '../../map/draft'
import { indexOf } from '../../map/geometry'
import { transform } from '../../map/region'
import { actionLists, levelOf, levels, seeded, tours } from '../../testing/maps'
import { bruteForce, plainTour } from '../../testing/reference'
import { canReachStar } from '../reach'
import { solve, solveFrom, type Range, type Solution } from '../solve'
import { createSolver } from '../solver'
import { UNWATCHED } from '../watch'

function expectDrivable(from: GameState, route: Route) {
  const end = play(from, route.actions)
  expect([hasArrived(end), end.tally, end.taken]).toEqual([
    true,
    route.tally,
    [...from.taken, ...route.order],
  ])
  if (route.actions) expect(hasArrived(play(from, route.actions.slice(0, -1)))).toBe(false)
  for (const star of route.order) expect(route.corners).toContain(indexOf(from.level, from.level.stars[star]))
}

function replayedCost(from: GameState) {
  const solution = solveFrom(from)
  expect(canReachStar(from, UNWATCHED)).toBe(solution.kind === 'solved')
  if (solution.kind !== 'solved') return null
  expectDrivable(from, solution)
  return solution.tally.cost - from.tally.cost
}

const costOf = (solution: Solution) => (solution.kind === 'solved' ? solution.tally.cost : solution.kind)

test.each([
  ['a star on the way', 'TX.X', 'RMMM', [0, 1]],
  ['the near end first', 'X...T.X', 'RMMLMMMMMM', [1, 0]],
  ['a wall is paid for once', 'X.....TSX', 'RFFMMLMMMMMMMM', [1, 0]],
])('%s', (_name, map, actions, order) => {
  expect(solve(levelOf(map))).toMatchObject({ kind: 'solved', actions, order })
})

test('a map with no route says why', () => {
  expect(solve(levelOf('XTRX'))).toEqual({ kind: 'cut-off' })
  expect(solve(levelOf('ammo: 2/XBTSX'))).toEqual({ kind: 'needs-ammo', shellsNeeded: 3, shells: 2 })
  expect(solve(levelOf('ammo: 1/##X/TSS/##X'))).toEqual({ kind: 'needs-ammo', shellsNeeded: 4, shells: 1 })
})

test('it equals brute force over whole game states, from the start and from mid-play', () => {
  fc.assert(
    fc.property(tours(2, 4, 4), actionLists(10), (level, actions) => {
      for (const state of [startState(level), play(startState(level), actions)])
        expect(replayedCost(state)).toBe(bruteForce(state))
    }),
    seeded(150),
  )
})

test('on larger maps with few shells it equals a search without pruning, and knows the fewest that do', () => {
  fc.assert(
    fc.property(tours(5, 7, 5), fc.nat(3), (map, ammo) => {
      const level = { ...map, ammo }
      const cost = plainTour(level)
      expect(replayedCost(startState(level))).toBe(cost)
      expect(createSolver().fewestShells(startState(level)) <= ammo).toBe(cost !== null)
    }),
    seeded(60),
  )
})

test('with 8 stars, a map costs the same turned round, and every range on the way holds the optimum', () => {
  fc.assert(
    fc.property(levels(9, 14, 12, 8), (level) => {
      const ranges: Range[] = []
      const best = solve(level, { onRange: (range) => ranges.push(range) })
      expect(costOf(solve(transform(level, 'rotate') as Draft & Level))).toBe(costOf(best))
      if (best.kind !== 'solved') return
      for (const route of [best, ...ranges.map((range) => range.route)])
        expectDrivable(startState(level), route)
      const floors = [...ranges.map(({ atLeast }) => atLeast), best.tally.cost]
      const ceilings = [...ranges.map(({ route }) => route.tally.cost), best.tally.cost]
      expect(floors).toEqual(floors.toSorted((a, b) => a - b))
      expect(ceilings).toEqual(ceilings.toSorted((a, b) => b - a))
    }),
    seeded(25),
  )
})

test('at the memory cap the answer is a range with a route that keeps to the ammo', () => {
  let capped = 0
  fc.assert(
    fc.property(levels(10, 12, 12, 6), (level) => {
      const found = solve(level, { mostLabels: 1 })
      if (found.kind !== 'limit') return
      const { atLeast = NaN, route } = found
      if (!route) throw new Error('a range without a route')
      capped++
      expectDrivable(startState(level), route)
      const best = Number(costOf(solve(level)))
      expect([atLeast <= best, best <= route.tally.cost, atLeast < route.tally.cost]).toEqual([
        true,
        true,
        true,
      ])
    }),
    seeded(30),
  )
  expect(capped).toBeGreaterThan(3)
})

test('taking the nearest star first can be a poor plan', () => {
  const start = startState(levelOf('X...T.X........X'))
  expect(createSolver().routeBy('cheapest', start)?.order).toEqual([1, 0, 2])
  expect(solveFrom(start)).toMatchObject({ order: [0, 1, 2] })
})
