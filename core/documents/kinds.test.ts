import { expect, test } from 'vitest'
import type { LabName } from '../labs/names'
import { formatDocument, problemOf, readDocument, survivesRewriting, type Reading } from './kinds'

const readAs = (kind: LabName, text: string) => readDocument(text, { kind })

const FREE_ROW = '..........\n'
const OBSTACLES = `.....#....\n${FREE_ROW.repeat(8)}#........#\n`

test.each<[LabName, string]>([
  ['ants', '3 5\n1 1 2\n2 2\n5\n'],
  ['xiangqi', '1 1 4\nG 10 5\n\n2 1 5\nG 10 4\nR 1 1\n\n0 0 0\n'],
  ['snake', OBSTACLES],
])('a file of %s is written as it was read', (lab, text) => {
  const file = readAs(lab, text)
  expect(file.ok && [formatDocument(file.value.file), problemOf(file.value.file)]).toEqual([text, null])
})

test('obstacles survive a spreadsheet and an input method', () => {
  const typed = OBSTACLES.replace(/[.#]/g, '$&,').replaceAll('#', '＃').replaceAll('\n', '\r\n')
  expect(readAs('snake', typed)).toEqual(readAs('snake', OBSTACLES))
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
  expect(readAs(lab, text)).toMatchObject({ ok: false, error })
})

test.each<[string, string, Reading, string]>([
  ['a map, anywhere', 'T.X', { shown: 'xiangqi' }, 'map'],
  ['AntBuster input, anywhere', '3 5\n1 1 2\n2 2\n5\n', { shown: 'snake' }, 'ants'],
  ['AntBuster input on one line', '3 5 1 1 2 2 2 5', {}, 'ants'],
  ['Xiangqi input, anywhere', '1 1 4\nG 10 5\n', { shown: 'ants' }, 'xiangqi'],
  ['a case with no red general', '1 1 4\nR 10 5\n0 0 0\n', {}, 'xiangqi'],
  ['a case with no red piece', '0 1 4\n0 0 0\n', {}, 'xiangqi'],
  ['a FEN', '4k4/9/9/9/9/9/9/9/9/4K4 b', { shown: 'map' }, 'xiangqi'],
  ['rock with a tank', OBSTACLES.replace('#', 'T'), { shown: 'snake' }, 'map'],
  ['obstacles, anywhere', OBSTACLES, { shown: 'map' }, 'snake'],
  ['rock in a file named as a map', OBSTACLES, { extension: 'tank' }, 'map'],
  ['rock pasted into the editor', OBSTACLES, { isMap: true }, 'map'],
])('%s', (_name, text, reading, kind) => {
  expect(readDocument(text, reading)).toMatchObject({ value: { file: { kind } } })
})

test.each<[string, Reading, string]>([
  ['1 1 4\nK 10 5\n0 0 0\n', {}, 'unknown-piece'],
  ['1 1 4\nGeneral 10 5\n', {}, 'unknown-piece'],
  ['2 1 4\nG 10 5\n0 0 0\n', {}, 'too-few-pieces'],
  ['1 1\nG 10 5\n', {}, 'bad-number'],
  ['1 1 4\nG 10 five\n', {}, 'bad-number'],
  ['4k4/9/9/9/9/9/9/9/4K4', {}, 'fen-rows'],
  ['3 5\n1 1 2\n', {}, 'too-few-towers'],
  ['3 5\n1 1\n2 2\n5\n', {}, 'ends-early'],
  ['3 5\n1 x 2\n2 2\n5\n', {}, 'bad-number'],
  ['3 5 1 1 2 3 5 5', {}, 'tower-on-cake'],
  [OBSTACLES.replace('#', '?'), {}, 'unknown-tile'],
  ['3 5\n1 1 2\n3 5\n5\n', {}, 'tower-on-cake'],
  ['3 5\nx', { shown: 'ants' }, 'bad-number'],
  [FREE_ROW.repeat(9), { shown: 'snake' }, 'snake-rows'],
  ['tankwar 1\nTQX', { shown: 'ants' }, 'unknown-tile'],
  ['TQX', {}, 'unknown-tile'],
])('a mistake in %j gets the error of its own kind', (text, reading, code) => {
  expect(readDocument(text, reading)).toMatchObject({ error: { code } })
})

test('a stray character among obstacles is not offered the tiles of a map', () => {
  expect(readDocument(OBSTACLES.replace('#', '?'))).toMatchObject({ error: { column: 6, expected: '. #' } })
})

test.each<[string, boolean]>([
  ['tankwar 1\nname: Ford\nfacing: up\nmine: kept\n\nT.X\n', true],
  ['name：Ford\r\nＴ。Ｘ\r\n', true],
  ['# My notes\nname: Ford\nnote: Wet\n```\nT.X\n```\n', false],
  ['# My notes\nname: Ford\nT.X\n', false],
  ['name: Ford\n```\nT.X\n```\n', false],
  ['name: Ford\n1 3\nT.X\n', false],
  ['T,,X', false],
  ['1 1 4\r\ng 10 5', true],
  ['1 1 4\nG 10 5\n0 0 0\nThe answer is NO', false],
  ['3,5\n1,1,2\n2,2\n5\n', false],
])('whether %j can be rewritten without loss', (text, survives) => {
  const read = readDocument(text)
  expect(read.ok && survivesRewriting(read.value, text)).toBe(survives)
})
