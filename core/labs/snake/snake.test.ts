import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Facing } from '../../map/geometry'
import { PILOT_NAMES, type SnakeSetup } from './limits'
import { autoplay } from './autoplay'
import { comparePilots, seedsFrom, summarise } from './compare'
import { frameOfGame } from './frame'
import { startGame, stepGame, type Game } from './game'
import { fallbackFor, PILOTS } from './pilots/choose'
import { recordGame, snakeFrameAt, traceOf } from './recording'

const KEYS: Record<string, Facing> = { U: 'up', D: 'down', L: 'left', R: 'right' }
const CLASSIC: SnakeSetup = { kind: 'classic', obstacles: [] }
const fill = (width: number, height: number): SnakeSetup => ({ kind: 'fill', width, height })

/** With the food out of the way, in the far corner. */
function played(keys: string, setup: SnakeSetup = CLASSIC, food = 99): Game {
  const game = startGame(setup, 1)
  game.board.food = food
  for (const key of keys) stepGame(game, KEYS[key] ?? null)
  return game
}

test.each([
  ['L', { outcome: 'playing', heading: 'right', body: Uint16Array.of(5, 4, 3, 2, 1) }],
  ['D.', { outcome: 'playing', body: Uint16Array.of(24, 14, 4, 3, 2) }],
  ['UD', { outcome: 'hit-border', step: 1, crash: { x: 4, y: -1 } }],
  ['DLU', { outcome: 'hit-body', crash: { x: 3, y: 0 } }],
  ['DLLU', { outcome: 'playing' }],
])('the keys %s', (keys, frame) => {
  expect(frameOfGame(played(keys))).toMatchObject(frame)
})

test('food grows the snake, and the tail is as fatal as the rest', () => {
  const game = played('DLLU', CLASSIC, 14)
  expect([game.board.length, game.outcome]).toEqual([6, 'hit-body'])
})

test('an obstacle kills, and one under the snake is left out', () => {
  const obstacles = [2, 6].map((x) => ({ x, y: 0 }))
  expect(played('RR', { kind: 'classic', obstacles })).toMatchObject({ outcome: 'hit-obstacle', steps: 2 })
})

test('a snake of one cell waits for its first key', () => {
  expect(played('.', fill(10, 10)).steps).toBe(0)
})

test('greedy breaks ties up, left, down, right', () => {
  expect(PILOTS.greedy(played('').board)(played('').board)).toEqual([14])
})

test('a pilot that cannot reach the food starves', () => {
  const obstacles = Array.from({ length: 10 }, (_, x) => ({ x, y: 3 }))
  const [{ results }] = comparePilots({ kind: 'classic', obstacles }, [1, 2, 3], ['safe'])
  expect(results.map(({ outcome }) => outcome)).toEqual(['starved', 'starved', 'starved'])
})

test.each([
  [fill(6, 4), 'best', null],
  [fill(6, 5), 'best', { used: 'cycle', reason: 'odd-side' }],
  [fill(5, 5), 'best', { used: 'safe', reason: 'odd-cells' }],
  [CLASSIC, 'best', { used: 'safe', reason: 'short-game' }],
  [CLASSIC, 'cycle', null],
  [{ kind: 'classic', obstacles: [{ x: 5, y: 5 }] }, 'cycle', { used: 'safe', reason: 'obstacles' }],
] as const)('on %j, %s falls back as %j', (setup, asked, fallback) => {
  expect(fallbackFor(setup, asked)).toEqual(fallback && { asked, ...fallback })
})

const side = fc.integer({ min: 4, max: 8 })
const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) })
const anySetup = fc.oneof(
  fc.tuple(side, side).map(([width, height]) => fill(width, height)),
  fc.array(cell, { maxLength: 30 }).map((obstacles): SnakeSetup => ({ kind: 'classic', obstacles })),
)

test("every pilot's game replays through the rules, frame for frame", () => {
  fc.assert(
    fc.property(anySetup, fc.constantFrom(...PILOT_NAMES), fc.nat(), (setup, pilot, seed) => {
      const recording = structuredClone(recordGame({ setup, pilot, seed }))
      const game = startGame(setup, seed)
      for (const move of traceOf(recording).moves) {
        const { body, food, heading, plan } = snakeFrameAt(recording, game.steps)
        const live = frameOfGame(game)
        expect([body.join(), food, heading]).toEqual([live.body.join(), live.food, live.heading])
        stepGame(game, KEYS[move])
        expect(game.heading).toBe(KEYS[move])
        if (plan.length > 0) expect(game.board.head).toBe(plan[0])
      }
      if (recording.last.outcome === 'starved') game.outcome = 'starved'
      expect(frameOfGame(game)).toEqual(recording.last)
    }),
    { seed: 1, numRuns: 120 },
  )
})

test('cycle and best fill every board with an even number of cells', () => {
  const evenSide = fc.constantFrom(4, 6, 8, 10)
  fc.assert(
    fc.property(evenSide, side, fc.boolean(), fc.nat(), (a, b, flipped, seed) => {
      for (const pilot of ['cycle', 'best'] as const) {
        const game = autoplay({ setup: flipped ? fill(b, a) : fill(a, b), pilot, seed })
        expect([game.outcome, game.board.length]).toEqual(['won', a * b])
      }
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('pilots are compared on the same seeds', () => {
  const [greedy, , cycle, best] = comparePilots(fill(10, 10), seedsFrom(1, 5))
  expect([greedy.won, greedy.steps, cycle.won, best.won]).toEqual([0, null, 5, 5])
  expect(best.steps).toBeLessThan(Number(cycle.steps) / 2)
  const [one, other] = (['cycle', 'best'] as const).map((pilot) =>
    traceOf(recordGame({ setup: fill(10, 10), pilot, seed: 1 })),
  )
  expect([one.start, one.foods[0]]).toEqual([other.start, other.foods[0]])
})

test('the mean and its error count wins only', () => {
  const results = [10, 14, 99].map((steps) => ({
    seed: 1,
    steps,
    length: 3,
    outcome: steps < 99 ? ('won' as const) : ('starved' as const),
  }))
  expect(summarise(results)).toEqual({ games: 3, won: 2, steps: 12, standardError: 2, length: 3 })
})
