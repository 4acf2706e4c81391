import fc from 'fast-check'
import { expect, test } from 'vitest'
import { draftOf, seeded } from '../testing/maps'
import { NO_DAMAGE, withHit } from './damage'
import { changedRows, differingTiles } from './difference'

test('the span runs from the first difference to the last, wherever the bytes lie in their buffer', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 40 }),
      fc.nat(3),
      fc.array(fc.nat(), { maxLength: 3 }),
      (length, offset, edits) => {
        const edited = new Uint8Array(length + offset).subarray(offset)
        for (const edit of edits) edited[edit % length] = 1
        const span = { from: edited.indexOf(1), until: edited.lastIndexOf(1) + 1 }
        expect(differingTiles(new Uint8Array(length), edited)).toEqual(edits.length > 0 ? span : null)
      },
    ),
    seeded(300),
  )
})

const board = draftOf('.../BBB/.../BBB')
const hit = withHit(NO_DAMAGE, board, { x: 0, y: 3 })

test.each([
  ['nothing', '.../BBB/.../BBB', NO_DAMAGE, null],
  ['the end of a row', '.../BB./.../BBB', NO_DAMAGE, { from: 1, until: 2 }],
  ['a hit', '.../BBB/.../BBB', hit, { from: 3, until: 4 }],
  ['paint and a hit', '.../.BB/.../BBB', hit, { from: 1, until: 4 }],
  ['another size', '..../BB../..BB', NO_DAMAGE, { from: 0, until: 3 }],
])('changed rows: %s', (_name, rows, damage, expected) => {
  expect(changedRows({ board, damage: NO_DAMAGE }, { board: draftOf(rows), damage })).toEqual(expected)
})
