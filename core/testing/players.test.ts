import { expect, test } from 'vitest'
import { levelOf } from './maps'
import { difficultyOf, lossOfPlan } from './players'

test.each([
  ['TX.X', 'nearest star first', 0],
  ['X...T.X........X', 'nearest star first', 5],
  ['XBTBX', 'no hole twice', 9],
  ['TBXBX', 'no hole twice', 0],
  ['ammo: 1/TBX', 'shoot the first wall', 0],
  ['ammo: 1/facing: right/TB.BX/...##', 'shoot the first wall', 9],
] as const)('on %s the plan "%s" loses %d, counted up to 9', (map, plan, loss) => {
  expect(lossOfPlan(levelOf(map), plan, 9)).toBe(loss)
})

test('a corridor has no difficulty, and a fork with a trap has more than one without', () => {
  expect(difficultyOf(levelOf('T.B.X'))).toBe(0)
  const [trap, plain] = ['T.SSSS.X/.######./........', 'T......X/.######./........'].map(levelOf)
  expect(difficultyOf(trap)).toBeGreaterThan(difficultyOf(plain) + 2)
})
