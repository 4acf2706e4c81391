import { expect, test } from 'vitest'
import { parseMap } from '../formats/parse'
import { rowsOf } from '../formats/write'
import { play } from '../game/replay'
import { hasArrived, starsLeft, startState, step } from '../game/step'
import { draftOf, levelOf } from '../testing/maps'
import { starterDraft, type Draft } from './draft'
import { cellsOnLine } from './geometry'
import { movePiece, paint, placePiece } from './paint'
import { clearRegion, reframe, stamp, starsLost, transform } from './region'
import { RIVER } from './tiles'

const at = (x: number, y: number) => ({ x, y })
const base = draftOf('TBX/X..')
const full = draftOf('XXXX./XXXXB')

test.each<[string, Draft, string]>([
  ['a star is added', placePiece(base, 'star', at(1, 0)), 'TXX/X..'],
  ['a ninth is refused', placePiece(full, 'star', at(4, 1)), 'XXXX./XXXXB'],
  ['one of eight is moved', movePiece(full, at(0, 0), at(4, 1)), '.XXX./XXXXX'],
  ['a star stays off another', movePiece(base, at(2, 0), at(0, 1)), 'TBX/X..'],
  ['paint goes round every star', paint(full, cellsOnLine(at(0, 0), at(4, 0)), RIVER), 'XXXXR/XXXXB'],
  ['a stamp adds its stars', stamp(base, draftOf('XX'), at(1, 1)), 'TBX/XXX'],
  ['a stamp adds only as many as fit', stamp(full, draftOf('XX'), at(3, 0)), 'XXXX./XXXXB'],
  ['clearing takes those in the region', clearRegion(base, { x: 0, y: 1, width: 3, height: 1 }), 'TBX/...'],
  ['rotating', transform(base, 'rotate'), 'XT/.B/.X'],
  ['flipping', transform(base, 'flipVertical'), 'X../TBX'],
])('%s, and the stars stay in the order of a file', (_name, draft, rows) => {
  expect(rowsOf(draft).join('/')).toBe(rows)
  expect(draft.stars).toEqual(draftOf(rows).stars)
})

test('a map of more than 4,096 cells has one star', () => {
  expect(placePiece(starterDraft({ width: 64, height: 64 }), 'star', at(5, 5)).stars).toHaveLength(2)
  expect(placePiece(starterDraft({ width: 65, height: 64 }), 'star', at(5, 5)).stars).toEqual([at(5, 5)])
  const frame = { x: 0, y: 0, width: 65, height: 64 }
  expect([reframe(full, frame).stars, starsLost(full, frame)]).toEqual([[at(0, 0)], 7])
})

test.each([
  ['TXXXX\nXXXXX', { code: 'too-many-stars', line: 2, column: 5, limit: 8 }],
  [
    `${'X'.padEnd(1000, '.')}\n`.repeat(5),
    { code: 'second-star', line: 2, column: 1, first: 1, limit: 4096 },
  ],
])('a file with too many stars is refused at the first extra one: %#', (text, error) => {
  expect(parseMap(text)).toEqual({ ok: false, error })
})

test('a star is taken once, and the run ends on the last', () => {
  const start = startState(levelOf('facing: right/XTX.'))
  const first = step(start, 'M')
  expect(first.events.at(-1)).toEqual({ kind: 'took', star: 1, left: 1 })
  const back = step(play(first.state, 'ML'), 'M')
  expect([back.events.length, starsLeft(back.state), hasArrived(back.state)]).toEqual([1, [at(0, 0)], false])
  const last = step(play(back.state, 'M'), 'M')
  expect([last.events.at(-1), last.state.taken]).toEqual([{ kind: 'arrived' }, [1, 0]])
})
