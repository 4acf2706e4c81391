import { expect, test } from 'vitest'
import { CHINESE, tankwar } from './testing'

test.each([
  ['judge antbuster', '8 8\n1 2 15\n5 0\n1', 'The game is going on\n1\n1 1 2 0 1\n'],
  ['judge xiangqi', '2 1 4\nG 9 5\nH 4 3\n\n1 1 4\nG 9 5\n\n0 0 0', 'YES\nNO\n'],
  ['judge xiangqi', '0 0 0', ''],
])('%s on %j', (command, input, stdout) => {
  expect(tankwar(command, input)).toMatchObject({ status: 0, stdout, stderr: '' })
})

test.each([
  ['judge antbuster', '4 4\n1 1 1\n4 4\n9', '<stdin>:3:1: the tower at 4 4 is on the cake'],
  ['judge antbuster', '4 x', '<stdin>:1:2: m is "x"; expected a whole number from 1 to 64'],
  ['judge xiangqi', '1 1 4\nQ 9 5', '<stdin>:2:1: unknown piece "Q"'],
  ['snake --size 3x8', '', 'from 4 to 64'],
  ['snake --games 0', '', 'from 1 to'],
  ['snake --pilot nobody', '', 'greedy, safe, cycle, best'],
  ['snake --pilot cycle --size 5x5', '', 'even number of cells'],
])('%s on %j is bad input', (command, input, message) => {
  const { status, stdout, stderr } = tankwar(command, input)
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)])
})

test('snake reports a fall-back on standard error and in its JSON', () => {
  const { stdout, stderr } = tankwar('snake --size 5x4 --games 2 --json')
  expect(stderr).toContain('so cycle plays instead')
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, won: 2, pilot: 'cycle', fallback: { asked: 'best' } })
})

test("snake's trace is a legal game that fills the board", () => {
  const { steps, trace } = JSON.parse(tankwar('snake --size 6x4 --seed 9 --trace --json').stdout)
  const { start, foods, moves }: { start: number[]; foods: number[][]; moves: string } = trace[0]
  const body = [start.join()]
  let [x, y] = start
  for (const move of moves) {
    x += Number(move === 'R') - Number(move === 'L')
    y += Number(move === 'D') - Number(move === 'U')
    const head = `${x},${y}`
    expect(x >= 0 && x < 6 && y >= 0 && y < 4 && !body.includes(head)).toBe(true)
    const eats = head === foods[body.length - 1].join()
    body.push(head)
    if (!eats) body.shift()
  }
  expect([body.length, foods.length, moves.length]).toEqual([24, 23, steps])
})

test('snake reports in words, in either language', () => {
  expect(tankwar('snake --size 4x4 --games 2').stdout).toContain('best won 2 of 2 games on 4x4.')
  expect(tankwar('snake --size 4x4', '', CHINESE).stdout).toContain('获胜')
})
