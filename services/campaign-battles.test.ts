import { expect, test } from 'vitest'
import { battleFiguresOf } from '../core/design/battle'
import { play } from '../core/game/replay'
import { hasArrived, startState } from '../core/game/step'
import { CHAPTERS, positionOf, type CampaignId } from '../core/map/campaign'
import { solve } from '../core/search/solve'
import { campaignMaps } from './campaign'

/** Found by a separate search when the levels were drawn. */
const OPTIMA = {
  'line-of-fire': 20,
  flank: 15,
  'take-cover': 12,
  'face-to-face': 15,
  islet: 16,
  'through-the-wall': 20,
  'long-shot': 23,
  'back-to-back': 23,
  'leave-it-standing': 19,
  shield: 18,
  'all-in-good-time': 21,
  'two-wings': 26,
  'cross-first': 21,
  dominoes: 23,
  bridgehead: 24,
  carousel: 28,
  'pick-your-target': 22,
  'so-near': 28,
  'back-road': 27,
  'two-for-three': 29,
  rearguard: 32,
  'two-birds': 36,
  'before-you-cross': 40,
  'last-stand': 43,
}

const BATTLES = campaignMaps()
  .filter(({ id }) => positionOf(id).campaign === 'battle')
  .map(({ id, level }) => {
    const best = solve(level)
    if (best.kind !== 'solved') throw new Error(`${id} has no route`)
    return { id, level, best, ...battleFiguresOf(level, best.tally.cost) }
  })
const battle = (id: CampaignId) => BATTLES[positionOf(id).index]

test('each battle has its known optimum', () => {
  expect(Object.fromEntries(BATTLES.map(({ id, best }) => [id, best.tally.cost]))).toEqual(OPTIMA)
})

test.each(BATTLES)('$id is small, and all its enemies count', ({ level, best, threat, idleEnemies }) => {
  expect(Math.max(level.width, level.height)).toBeLessThanOrEqual(9)
  expect(best.tally.cost).toBeLessThanOrEqual(45)
  expect(hasArrived(play(startState(level), best.actions))).toBe(true)
  expect(threat).toBeGreaterThanOrEqual(5)
  expect(idleEnemies).toEqual([])
})

test('the river matters in at least 8, and cover in at least 6', () => {
  expect(BATTLES.filter(({ riverMatters }) => riverMatters).length).toBeGreaterThanOrEqual(8)
  expect(BATTLES.filter(({ coverMatters }) => coverMatters).length).toBeGreaterThanOrEqual(6)
})

test('the first three teach driving round a line, destroying an enemy, and cover', () => {
  const [round, destroy, cover] = BATTLES
  expect(round.level.ammo).toBe(0)
  expect(solve({ ...destroy.level, ammo: 0 }).kind).toBe('needs-ammo')
  expect([cover.coverMatters, cover.best.tally.shots]).toEqual([true, 0])
})

test('Two wings needs its brick as cover, and is dearer with the one shell that would do', () => {
  const { level, coverMatters } = battle('two-wings')
  expect(coverMatters).toBe(true)
  expect(solve({ ...level, ammo: 1 })).toMatchObject({ tally: { cost: 30 } })
})

test.each(BATTLES.filter(({ level }) => level.ammo !== null))('on $id the shells bind', ({ level, best }) => {
  const free = solve({ ...level, ammo: null })
  expect(free.kind === 'solved' && free.tally.cost).toBeLessThanOrEqual(best.tally.cost - 3)
})

test('the best routes get longer with each chapter', () => {
  const means = CHAPTERS.battle.map(
    ({ levels }) => levels.reduce((sum, id) => sum + battle(id).best.tally.cost, 0) / levels.length,
  )
  expect(means).toEqual(means.toSorted((a, b) => a - b))
})
