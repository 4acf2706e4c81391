import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cornersOf, play, replayOf } from '../game/replay'
import { hasArrived, startState, type GameState } from '../game/step'
import { actionLists, levelOf, levels, seeded } from '../testing/maps'
import { bruteForce, plainDijkstra } from '../testing/reference'
import { SLALOM_KINDS, slalomMap } from '../testing/slaloms'
import { canReachStar, reachableCells } from './reach'
import { solve, solveFrom } from './solve'
import { UNWATCHED } from './watch'

/** The solver's cost, after checking by replay that its route is legal and costs what it says. */
function replayedCost(from: GameState) {
  const solution = solveFrom(from)
  expect(canReachStar(from, UNWATCHED)).toBe(solution.kind === 'solved')
  if (solution.kind !== 'solved') return null
  const end = play(from, solution.actions)
  const { moves, turns, shots } = end.tally
  expect(hasArrived(end)).toBe(true)
  expect(end.tally).toEqual(solution.tally)
  if (from.tally.cost + from.tally.turns === 0)
    expect(solution.corners).toEqual(cornersOf(replayOf(from.level, solution.actions).cells))
  expect(moves + turns + shots - from.tally.moves - from.tally.turns - from.tally.shots).toBe(
    solution.actions.length,
  )
  return end.tally.cost - from.tally.cost
}

test.each([
  ['TX', 'RM'],
  ['TBSX', 'RFMFFMM'],
  ['TSSSX/.....', 'DMRMMMMUM'],
  ['ammo: 0/facing: right/TBX/...', 'DMRMMUM'],
])('%s is solved by %s', (map, actions) => {
  expect(solve(levelOf(map))).toMatchObject({ kind: 'solved', actions })
})

test('a map with no route says why', () => {
  expect(solve(levelOf('TRX'))).toEqual({ kind: 'cut-off' })
  expect(solve(levelOf('ammo: 2/TBSX'))).toEqual({ kind: 'needs-ammo', shellsNeeded: 3, shells: 2 })
})

test('it equals brute force over whole game states, from the start and from mid-play', () => {
  fc.assert(
    fc.property(levels(1, 4), actionLists(8), (level, actions) => {
      for (const state of [startState(level), play(startState(level), actions)]) {
        expect(replayedCost(state)).toBe(bruteForce(state))
      }
    }),
    seeded(1000),
  )
})

test('with every amount of ammo that binds, it equals a search without pruning', () => {
  let bound = 0
  fc.assert(
    fc.property(levels(10, 20), (map) => {
      const free = solve({ ...map, ammo: null })
      for (let ammo = 0; free.kind === 'solved' && ammo < free.tally.shots; ammo++) {
        const level = { ...map, ammo }
        const cost = replayedCost(startState(level))
        expect(cost).toBe(plainDijkstra(level))
        if (cost !== null) bound++
      }
    }),
    seeded(1000),
  )
  expect(bound).toBeGreaterThan(500)
})

test.each(SLALOM_KINDS)(
  'on %s maps, where a shell saves a long way, it equals a search without pruning',
  (kind) => {
    fc.assert(
      fc.property(
        fc.integer({ min: 12, max: 28 }),
        fc.integer({ min: 1, max: 9 }),
        fc.nat(4),
        (side, walls, ammo) => {
          const level = slalomMap(kind, side, walls, ammo)
          expect(replayedCost(startState(level))).toBe(plainDijkstra(level))
        },
      ),
      seeded(20),
    )
  },
)

test('a shell worth more than any surcharge is placed exactly, in far less memory than the states searched', () => {
  const wall = (letter: string, gap: number) => `${letter.repeat(gap)}.`.padEnd(200, letter)
  const walls = [wall('B', 190), wall('B', 0), wall('S', 199), wall('B', 3), wall('B', 170), wall('B', 0)]
  const rows = ['T', ...walls.flatMap((row) => [row, '']), 'X'].map((row) => row.padEnd(200, '.'))
  for (const ammo of [0, 1, 2, 3]) {
    const level = levelOf(`ammo: ${ammo}/${rows.join('/')}`)
    expect(replayedCost(startState(level))).toBe(plainDijkstra(level))
  }
  // This one has over 5 million states, and its optimum is from the benchmark's C++.
  const wide = solve(slalomMap('slalom', 512, 100, 25), { mostLabels: 200_000 })
  expect(wide).toMatchObject({ kind: 'solved', tally: { cost: 26186, shots: 25 } })
})

test('maps wide enough to outgrow the first buckets are solved exactly too', () => {
  fc.assert(
    fc.property(levels(100, 130, 6), (level) => {
      expect(replayedCost(startState(level))).toBe(plainDijkstra(level))
    }),
    seeded(6),
  )
})

test('the shells it says are needed are enough, and one fewer is not', () => {
  fc.assert(
    fc.property(levels(3, 9), (level) => {
      const solution = solve({ ...level, ammo: 0 })
      fc.pre(solution.kind === 'needs-ammo')
      expect(plainDijkstra({ ...level, ammo: solution.shellsNeeded })).not.toBeNull()
      expect(plainDijkstra({ ...level, ammo: solution.shellsNeeded - 1 })).toBeNull()
    }),
    seeded(100),
  )
})

test('at its memory cap it gives up, and never guesses', () => {
  const outcomes = fc.sample(levels(12, 20, 8), seeded(400)).map((level) => {
    const capped = solve(level, { mostLabels: 3 })
    if (capped.kind !== 'limit') expect(capped).toEqual(solve(level))
    return capped.kind
  })
  expect(outcomes).toContain('limit')
})

test('the reachable region stops at rivers and where the shells run out', () => {
  expect([...reachableCells(levelOf('ammo: 1/.RTB.BX'), UNWATCHED)]).toEqual([0, 0, 1, 1, 1, 0, 0])
})
