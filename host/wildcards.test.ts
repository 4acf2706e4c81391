import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { expandWildcards } from './wildcards'

const folder = mkdtempSync(join(tmpdir(), 'tankwar [2班] (1)+'))
afterAll(() => rmSync(folder, { recursive: true }))

for (const file of [
  'b.txt',
  'a.txt',
  '𠮷.txt',
  'a_txt',
  '.a.txt',
  '[a] (1).md',
  '1/run.txt',
  '2/run.txt',
  '3/other',
]) {
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  writeFileSync(join(folder, file), '')
}

test.each([
  ['*.txt', ['a.txt', 'b.txt', '𠮷.txt']],
  ['?.txt', ['a.txt', 'b.txt', '𠮷.txt']],
  ['.*', ['.a.txt']],
  ['[a] (?).*', ['[a] (1).md']],
  ['*/run.txt', ['1/run.txt', '2/run.txt']],
  ['*.doc', ['*.doc']],
  ['nowhere/*', ['nowhere/*']],
  ['A*.TXT', process.platform === 'linux' ? ['A*.TXT'] : ['a.txt']],
])('%s', (pattern, files) => {
  expect(expandWildcards(join(folder, pattern))).toEqual(files.map((file) => join(folder, file)))
})

test.skipIf(process.platform === 'win32')('a file with a star in its name stands for itself', () => {
  writeFileSync(join(folder, '3/o*'), '')
  expect(expandWildcards(join(folder, '3/o*'))).toEqual([join(folder, '3/o*')])
})
