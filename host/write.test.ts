import { spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryBeside } from './temporary'
import { scratchFolder } from './testing/scratch'
import { writeWhole } from './write'

test.skipIf(process.platform === 'win32')('a link whose target is gone stays a link', async () => {
  const folder = scratchFolder()
  symlinkSync('gone.tank', join(folder, 'link.tank'))
  expect(await writeWhole(join(folder, 'link.tank'), 'TX')).toBeNull()
  expect(lstatSync(join(folder, 'link.tank')).isSymbolicLink()).toBe(true)
  expect(readFileSync(join(folder, 'gone.tank'), 'utf8')).toBe('TX')
})

test('a name near the length limit is saved, and one past it is refused', async () => {
  const folder = scratchFolder()
  const name = `${'坦'.repeat(83)}.tank`
  expect(await writeWhole(join(folder, name), 'TX')).toBeNull()
  expect(await writeWhole(join(folder, `${'a'.repeat(300)}.tank`), 'TX')).not.toBeNull()
  expect(readdirSync(folder)).toEqual([name])
})

test('what a killed save left is cleared up, and nothing else', async () => {
  const folder = scratchFolder()
  const running = basename(temporaryBeside(folder))
  const killed = running.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-e', '0']).pid}-`)
  const kept = [running, '.tankwar-00-1-01234567.tmp', 'notes.tmp']
  for (const name of [...kept, killed, 'map.tank.tmp-1798171200abc123']) writeFileSync(join(folder, name), '')
  await writeWhole(join(folder, 'map.tank'), 'TX')
  expect(readdirSync(folder).sort()).toEqual([...kept, 'map.tank'].sort())
})
