import { expect, test } from 'vitest'
import type { LabName } from '../terms/labs'
import { formatLabFile, labProblem, parseLabFile } from './files'

const FREE_ROW = '..........\n'
const OBSTACLES = `.....#....\n${FREE_ROW.repeat(8)}#........#\n`

test.each<[LabName, string]>([
  ['ants', '3 5\n1 1 2\n2 2\n5\n'],
  ['xiangqi', '1 1 4\nG 10 5\n\n2 1 5\nG 10 4\nR 1 1\n\n0 0 0\n'],
  ['snake', OBSTACLES],
])('a file of %s is written as it was read', (lab, text) => {
  const file = parseLabFile(lab, text)
  expect(file.ok && [formatLabFile(file.value), labProblem(file.value)]).toEqual([text, null])
})

test('obstacles survive a spreadsheet and an input method', () => {
  const typed = OBSTACLES.replace(/[.#]/g, '$&,').replaceAll('#', '＃').replaceAll('\n', '\r\n')
  expect(parseLabFile('snake', typed)).toEqual(parseLabFile('snake', OBSTACLES))
})

test.each<[LabName, string, object]>([
  ['snake', '', { code: 'snake-rows', found: 0 }],
  ['snake', FREE_ROW.repeat(9), { code: 'snake-rows', line: 9, found: 9 }],
  ['snake', FREE_ROW.repeat(13), { code: 'snake-rows', line: 11, found: 13 }],
  ['snake', `${FREE_ROW}...`, { code: 'snake-columns', line: 2, found: 3 }],
  ['snake', `${FREE_ROW}..x.......`, { code: 'unknown-tile', line: 2, column: 3 }],
  ['snake', '....#.....', { code: 'obstacle-on-snake', line: 1, column: 5 }],
  ['xiangqi', '0 0 0', { code: 'no-cases' }],
])('%s refuses %j', (lab, text, error) => {
  expect(parseLabFile(lab, text)).toMatchObject({ ok: false, error })
})
