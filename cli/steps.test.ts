import { expect, test } from 'vitest'
import { tankwar } from './testing'

test("solve --steps prints Dijkstra's table, or that of the search named", () => {
  const { status, stdout } = tankwar('solve - --steps', 'T.\n..\n#X')
  expect([status, stdout.replaceAll('\u00a0', ' ').split('\r\n')[3]]).toEqual([
    0,
    '2,"(0, 1)↓",2,"(1, 1)→ 4",,"(0, 0)↑ 4","(1, 0)→ 2; (1, 1)→ 4"',
  ])
  expect(tankwar('solve - --steps --search astar', 'T#X')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Taken out,g,h,g + h,'),
  })
})

test.each([
  ['TXX', 'one star'],
  [`TX${'.'.repeat(198)}${`\n${'.'.repeat(200)}`.repeat(99)}`, '16,384 cells'],
])('solve --steps refuses map %#', (map, words) => {
  expect(tankwar('solve - --steps', map)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) })
})
