import { expect, test } from 'vitest'
import { play } from '../game/replay'
import { hasArrived, startState } from '../game/step'
import { BRUSHES } from '../map/paint'
import { BRICK, GROUND, PIECES, TILES } from '../map/tiles'
import { levelOf } from '../testing/maps'
import { bruteForce } from '../testing/reference'
import { hitsToEnter } from './grid'
import { solve } from './solve'

test.each([
  [{ hits: 3 }, 'the tile brick takes 3 hits, and the solver handles 0 to 2'],
  [{ hits: 0.5 }, 'takes 0.5 hits'],
  [{ stopsShell: false }, 'stop both tanks and shells'],
  [{ blocksTank: false }, 'stop both tanks and shells'],
  [{ blocksTank: false, hits: 0 }, 'let shells through'],
])('the solver refuses a tile with %o', (change, message) => {
  expect(() => hitsToEnter({ ...TILES[BRICK], ...change })).toThrow(message)
})

test.each(TILES)('$name $letter means to the solver what it means to step()', ({ letter }) => {
  // The brick keeps the tank from starting under an enemy's fire.
  const start = startState(levelOf(`tankwar 2//TB${letter}X`))
  const solution = solve(start.level)
  const end = solution.kind === 'solved' ? play(start, solution.actions) : start
  expect(hasArrived(end) ? end.tally.cost : null).toBe(bruteForce(start))
})

test('a board of zeros is ground, and every tile has its own letter and a brush', () => {
  expect(GROUND).toBe(0)
  expect(new Set(TILES.map(({ letter }) => letter)).size).toBe(TILES.length)
  expect(BRUSHES.toSorted()).toEqual([...new Set(TILES.map(({ name }) => name)), ...PIECES].sort())
})
