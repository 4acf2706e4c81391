import { expect, test } from 'vitest'
import { solve } from '../search/solve'
import { levelOf } from '../testing/maps'
import { describeVerdict } from '../text/design'
import { translator } from '../text/translate'
import { analysisOf } from './analysis'
import { Figures } from './figures'
import { verdictOn, type DesignVerdict } from './verdict'

const said = (verdict: DesignVerdict) => Object.values(describeVerdict(translator('en'), verdict)).join(' ')

function saidOf(text: string, mostSteps?: number) {
  const level = levelOf(text)
  const best = solve(level)
  if (best.kind !== 'solved') throw new Error('no route')
  return said(analysisOf(level, new Figures(level, { best, mostSteps }), best).verdict)
}

test.each([
  [
    'turns: free/T./.X',
    'No grade yet. Grade 1 needs a single best route and an obvious plan that costs 2 more than the best.',
  ],
  ['facing: right/ammo: 1/TS..X/.....', 'Grade 1. Grade 2 needs 2 stars and a best route that fires.'],
  ['tankwar 2/facing: right//....../R...../>..XS./#..T../.^SS..', 'Grade 3. Grade 4 needs 2 stars.'],
])('%s is told its grade, and what the next one lacks', (map, words) => {
  expect(saidOf(map)).toBe(words)
})

test('with no figure found, the verdict says what the map itself rules out', () => {
  expect(saidOf('XBTB../.###B./.....X', 0)).toBe(
    'Grade 1 at most. It would take too long to check for a single best route and an obvious plan that costs 2 more than the best. ' +
      'Grade 2 needs a limit on shells that raises the optimum.',
  )
})

test('a battle may skip a grade whose river it lacks', () => {
  const merits = { stars: 3, threat: 12, riverMatters: false, coverMatters: true }
  expect(said(verdictOn('battle', merits))).toBe('Grade 3. Grade 4 needs a shot across a river.')
  expect(said(verdictOn('battle', { ...merits, riverMatters: true }))).toBe(
    'Grade 5. There is no higher grade.',
  )
})
