import { expect, test } from 'vitest'
import { read, tankwar } from './testing'

test('--star given several times replaces the stars of the file', () => {
  const { stdout } = tankwar('solve - --star 4,0 --star 0,0', '...T.X')
  expect(stdout).toContain('Actions: RMLMMMM\nStars in order: 1 (4,0), 2 (0,0)\n\n2 < < T 1 .\n')
})

test.each([
  ['solve - --search astar', 'XTX', 'one star, and this map has 2'],
  ['solve - --star 1,0 --star 1,0', 'T.X', '--star 1,0 is on star'],
  [`solve - ${'--star 1,0 '.repeat(9)}`, 'T.X', 'at most 8'],
  ['generate --seed 1 --stars 9', '', 'from 1 to 8'],
])('%s on %j is bad input', (command, input, message) => {
  expect(tankwar(command, input)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
})

test('a test set with several stars has their number in its names, and the optimum as its answer', () => {
  tankwar('generate --seed 3 --stars 4 --count 1 --out set')
  const stem = 'set/normal-12x12-4stars-3'
  expect(read(`${stem}.in`).match(/X/g)).toHaveLength(4)
  expect(`${JSON.parse(tankwar(`solve ${stem}.in --json`).stdout).cost}\n`).toBe(read(`${stem}.ans`))
})
