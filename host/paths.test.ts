import { existsSync, linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { isSameFile } from './paths'

const folder = mkdtempSync(join(tmpdir(), 'tankwar-paths-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (path: string) => `${folder}/${path}`

mkdirSync(at('class'))
writeFileSync(at('class/map.tank'), 'TX')
writeFileSync(at('class/copy.tank'), 'TX')
linkSync(at('class/map.tank'), at('hard.tank'))

test.each([
  ['class/map.tank', 'class/../class/./map.tank', true],
  ['class/map.tank', 'hard.tank', true],
  ['class/map.tank', 'class/copy.tank', false],
  ['class/map.tank', 'class/new.tank', false],
  ['class/new.tank', 'class/./new.tank', true],
  ['class/new.tank', 'new.tank', false],
  ['new/a.tank', 'new/a.tank', true],
  ['new/a.tank', 'other/a.tank', false],
])('%s and %s: %s', (a, b, same) => {
  expect([isSameFile(at(a), at(b)), isSameFile(at(b), at(a))]).toEqual([same, same])
})

test('a relative path is the same file as its absolute one', () => {
  expect(isSameFile(relative('.', at('hard.tank')), at('hard.tank'))).toBe(true)
})

test('case counts only where the disk says that it does', () => {
  expect(isSameFile(at('class/map.tank'), at('CLASS/Map.tank'))).toBe(existsSync(at('CLASS/Map.tank')))
})

// Windows lets only an administrator make a symbolic link.
test.skipIf(process.platform === 'win32')('a linked folder leads to the same files, old and new', () => {
  symlinkSync(at('class'), at('link'))
  expect(isSameFile(at('link/map.tank'), at('class/map.tank'))).toBe(true)
  expect(isSameFile(at('link/new.tank'), at('class/new.tank'))).toBe(true)
})
