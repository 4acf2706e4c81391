import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rowsOf } from '../formats/write'
import { draftOf, levels, seeded } from '../testing/maps'
import { starterDraft, type Draft } from './draft'
import { cellsOnLine, type Point } from './geometry'
import { record, redo, startHistory, undo, type History } from './history'
import { clearTiles, floodFill, paint, placePiece } from './paint'
import { clearRegion, piecesOutside, reframe, stamp, transform } from './region'
import { BRICK, RIVER } from './tiles'

const at = (x: number, y: number) => ({ x, y })
const base = draftOf('TB./.SX')

test.each<[string, Draft, string]>([
  ['paint goes round the pieces', paint(base, cellsOnLine(at(0, 0), at(9, 0)), RIVER), 'TRR/.SX'],
  [
    'a diagonal line has no gaps',
    paint(draftOf('.../.../...'), cellsOnLine(at(0, 0), at(2, 2)), RIVER),
    'R../RR./.RR',
  ],
  ['fill stops at other tiles', floodFill(base, at(0, 1), RIVER), 'TB./RSX'],
  ['a piece clears its cell', placePiece(base, 'tank', at(1, 1)), '.B./.TX'],
  ['a piece cannot take the other one’s cell', placePiece(base, 'tank', at(2, 1)), 'TB./.SX'],
  ['growing left and up', reframe(base, { x: -1, y: -1, width: 4, height: 3 }), '..../.TB./..SX'],
  ['cropping', reframe(base, { x: 1, y: 0, width: 2, height: 2 }), 'B./SX'],
  ['rotating', transform(base, 'rotate'), '.T/SB/X.'],
  ['flipping across', transform(base, 'flipHorizontal'), '.BT/XS.'],
  ['flipping down', transform(base, 'flipVertical'), '.SX/TB.'],
  ['a stamp moves the tank and stops at the edge', stamp(base, draftOf('TRR'), at(1, 0)), '.TR/.SX'],
  ['clearing a region', clearRegion(base, { x: 0, y: 0, width: 2, height: 1 }), '.../.SX'],
])('%s', (_name, draft, rows) => {
  expect(rowsOf(draft).join('/')).toBe(rows)
})

test('a resize knows what it would cut off', () => {
  expect(piecesOutside(base, { x: 0, y: 0, width: 2, height: 2 })).toEqual(['star'])
})

test('a stroke that changes nothing is no step, and a new name keeps the puzzle', () => {
  const history = startHistory(base)
  expect(record(history, paint(base, [at(0, 0), at(1, 0)], BRICK))).toBe(history)
  expect(record(history, { ...base, name: 'Ford' }).revision).toEqual({ id: 1, puzzle: 0 })
})

test('history holds over 1,000 steps, and keeps changes rather than boards', () => {
  const start = starterDraft({ width: 200, height: 200 })
  let history = startHistory(start)
  for (let i = 0; i < 1100; i++)
    history = record(history, paint(history.draft, [at(i % 100, 1 + Math.floor(i / 100))], BRICK))
  history = record(history, reframe(history.draft, { x: -5, y: 0, width: 205, height: 200 }), at(-5, 0))
  expect(Math.max(...history.past.map((change) => change.undo.runs.length + change.redo.runs.length))).toBe(6)
  while (history.past.length > 0) history = undo(history)
  expect(history.draft).toEqual(start)
})

const cell = fc.record({ x: fc.integer({ min: -2, max: 9 }), y: fc.integer({ min: -2, max: 9 }) })
const edits = fc.tuple(fc.nat(8), cell, cell, fc.nat(4))

function edit(history: History, [kind, a, b, tile]: [number, Point, Point, number]) {
  const { draft } = history
  const rect = { ...a, width: b.x + 3, height: b.y + 3 }
  if (kind === 8) return record(history, reframe(draft, rect), a)
  const results = [
    paint(draft, cellsOnLine(a, b), tile),
    floodFill(draft, a, tile),
    placePiece(draft, tile % 2 ? 'tank' : 'star', a),
    clearTiles(draft),
    clearRegion(draft, rect),
    stamp(draft, transform(reframe(draft, rect), 'rotate'), b),
    transform(draft, 'rotate'),
    { ...draft, ammo: tile, name: `${a.x}` },
  ]
  return record(history, results[kind])
}

test('any edits undone return the original, and redone the result', () => {
  fc.assert(
    fc.property(levels(1, 8), fc.array(edits, { maxLength: 25, size: 'max' }), (start, steps) => {
      const end = steps.reduce(edit, startHistory(start))
      const undone = end.past.reduce(undo, end)
      expect([undone.draft, undone.revision.id]).toEqual([start, 0])
      expect(end.past.reduce(redo, undone)).toEqual(end)
    }),
    seeded(300),
  )
})
