import { expect, test } from 'vitest'
import { reviewRun } from '../../../core/coach/review'
import { play } from '../../../core/game/replay'
import { hasArrived, startState } from '../../../core/game/step'
import { UNWATCHED } from '../../../core/search/watch'
import { levelOf } from '../../../core/testing/maps'
import { outcomeOf } from './outcome'

test.each([
  ['ammo: 1/TBX', 'RFMM', 'optimal'],
  ['ammo: 1/TBX', 'DRFMM', 'finished'],
  ['ammo: 1/TBX', 'DRF', 'under way'],
  ['ammo: 1/TBX', 'F', 'lost'],
  ['ammo: 1/TBX', 'DLFRM', 'lost'],
  ['tankwar 2/facing: left//>B.X/#.T./####', 'MUF', 'lost'],
])('on %s, the run %s is %s', (map, actions, outcome) => {
  const level = levelOf(map)
  const end = play(startState(level), actions)
  const review = reviewRun(level, actions, 'all', UNWATCHED)
  if (review.kind === 'limit') throw new Error('gave up')
  const run = { reached: hasArrived(end), tally: end.tally }
  expect(outcomeOf(run, review.best?.tally.cost, review.mistakes)).toBe(outcome)
})
