import fc from 'fast-check'
import { expect, test } from 'vitest'
import { startState } from '../game/step'
import type { Draft, Level } from '../map/draft'
import { pointAt } from '../map/geometry'
import { paint } from '../map/paint'
import { ROCK, TILES } from '../map/tiles'
import { levelOf, levels, seeded } from '../testing/maps'
import { gridOf } from './grid'
import { freshField, mendedWords } from './mend'
import { createNavigator } from './navigator'
import { solve } from './solve'
import { UNWATCHED } from './watch'
import { COST_SHIFT, UNREACHED } from './words'

const strokes = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(TILES.length - 1)), {
  minLength: 1,
  maxLength: 4,
})

function painted(level: Draft & Level, stroke: [number, number][]) {
  const paintOne = (draft: Draft, [cell, tile]: [number, number]) =>
    paint(draft, [pointAt(level, cell % level.tiles.length)], tile)
  return { ...level, tiles: stroke.reduce(paintOne, level).tiles }
}

const wholeWords = (level: Level) => freshField(gridOf(startState(level)), 'whole', UNWATCHED).words
/** The facings of a cell with no way to the star mean nothing. */
const telling = (words: Int32Array) =>
  Array.from(words, (word) => (word >>> COST_SHIFT >= UNREACHED ? -1 : word)).join()

test('a mended field is the fresh one, word for word, stroke after stroke', () => {
  fc.assert(
    fc.property(levels(2, 14), fc.array(strokes, { minLength: 3, maxLength: 3 }), (first, session) => {
      let [level, words] = [first, wholeWords(first)]
      for (const stroke of session) {
        const { hits } = gridOf(startState(level))
        level = painted(level, stroke)
        words = mendedWords(gridOf(startState(level)), { hits, words }, Infinity) ?? expect.unreachable()
        expect(telling(words)).toBe(telling(wholeWords(level)))
      }
    }),
    seeded(600),
  )
})

test('mending gives up when a stroke changes the way from most cells', () => {
  const [before, after] = ['T....X', 'T...#X'].map(levelOf)
  const known = { hits: gridOf(startState(before)).hits, words: wholeWords(before) }
  expect([after.tiles[4], mendedWords(gridOf(startState(after)), known, 3)]).toEqual([ROCK, null])
})

test('a navigator that follows the strokes finds the cost that a new solver does', () => {
  const costOf = (solution: ReturnType<typeof solve>) =>
    solution.kind === 'solved' ? solution.tally.cost : solution.kind
  fc.assert(
    fc.property(levels(30, 40, 20), fc.array(strokes, { minLength: 8, maxLength: 8 }), (first, session) => {
      const navigate = createNavigator()
      let level = first
      for (const stroke of session) {
        level = painted(level, stroke.slice(0, 1))
        expect(costOf(navigate(level, ''))).toBe(costOf(solve(level)))
      }
    }),
    seeded(40),
  )
})
