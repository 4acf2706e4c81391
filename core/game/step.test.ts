import { expect, test } from 'vitest'
import { levelOf } from '../testing/maps'
import { play } from './replay'
import { hasArrived, startState, steer, step } from './step'

const after = (map: string, actions: string) => play(startState(levelOf(map)), actions)

test.each([
  ['a half turn costs 1', 'T/X', 'DM', 2, true],
  ['a turn to the present facing is free', 'X/T', 'UUM', 1, true],
  ['free turns cost nothing', 'turns: free/TX', 'DLRM', 1, true],
  ['a blocked move is free', 'TBX', 'MRMM', 1, false],
  ['brick falls to one hit', 'TBX', 'RFMM', 4, true],
  ['steel stands after one hit', 'TSX', 'RFMM', 2, false],
  ['steel falls to two', 'TSX', 'RFFMM', 5, true],
  ['rock never breaks', 'T#X', 'RFFFMM', 4, false],
  ['a river blocks the tank', 'TRX', 'RFMM', 2, false],
  ['a miss costs 1', 'TX', 'FRM', 3, true],
  ['a shot with no shells is free', 'ammo: 1/TSX', 'RFFF', 2, false],
  ['nothing counts after the star', 'TX.', 'RMMFL', 2, true],
])('%s', (_name, map, actions, cost, arrived) => {
  const state = after(map, actions)
  expect([state.tally.cost, hasArrived(state)]).toEqual([cost, arrived])
})

test.each([
  ['TRXBB', 3, 'fell'],
  ['TRXSB', 3, 'cracked'],
  ['T#XB', 1, 'absorbed'],
  ['TRX', 3, 'missed'],
])('a shell on %s ends at x = %i: %s', (map, x, impact) => {
  expect(step(after(map, 'R'), 'F').events).toEqual([{ kind: 'fired', to: { x, y: 0 }, impact }])
})

test('a shot leaves the level and the earlier state as they were', () => {
  const before = after('TBX', 'R')
  step(before, 'F')
  expect([...before.level.tiles]).toEqual([0, 1, 0])
  expect(step(before, 'M').events).toEqual([{ kind: 'bumped' }])
})

test('steering turns first and then moves', () => {
  expect([steer(after('T.X', ''), 'right'), steer(after('T.X', 'R'), 'right')]).toEqual(['R', 'M'])
})
