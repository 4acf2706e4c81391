import { expect, test } from 'vitest'
import { CHINESE, read, tankwar, write } from './testing'

write('渡口.tank', 'tankwar 1\nrun: DRFMMM\n\nTB.X\n')

test('draw names a map after its file, and gives nothing away unless asked', () => {
  const { status, stdout } = tankwar('draw 渡口.tank')
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^<svg .*<title>渡口<.*<\/svg>\n$/s)])
  expect(stdout).not.toMatch(/cost/i)
})

test('draw writes the best route and the run with its losses', () => {
  expect(tankwar('draw 渡口.tank --style PRINT --route --run --out a.svg', '', CHINESE).status).toBe(0)
  expect(read('a.svg')).toMatch(/tankwar-print.*>\+1<.*最优路线，消耗 5.*行驶路线，消耗 6/s)
  expect(tankwar('draw 渡口.tank --run-file -', 'RFM').stdout).toContain('Run, cost 3')
})

test('draw takes a map with no pieces, and says on the figure that there is no route', () => {
  expect(tankwar('draw -', 'tankwar 1\n\n.B\n').status).toBe(0)
  expect(tankwar('draw - --route', 'T#X')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No route'),
  })
})

test.each([
  ['draw - --run', 'has no run'],
  ['draw - --out a.PNG', 'should end in .svg'],
  ['draw 渡口.tank --out 渡口.tank', 'is an input'],
])('%s is refused', (command, words) => {
  expect(tankwar(command, 'T.X')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  })
})
