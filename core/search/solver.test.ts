import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play } from '../game/replay'
import { startState } from '../game/step'
import { actionLists, levelOf, levels, seeded } from '../testing/maps'
import { solveFrom } from './solve'
import { createSolver } from './solver'

test('a solver that has answered other questions, on any level, answers as a new one does', () => {
  const solver = createSolver()
  fc.assert(
    fc.property(levels(4, 24), fc.array(actionLists(30), { maxLength: 8, size: 'max' }), (level, runs) => {
      for (const actions of ['', ...runs]) {
        const state = play(startState(level), actions)
        const fresh = solveFrom(state)
        const cost = fresh.kind === 'solved' ? fresh.tally.cost - state.tally.cost : Infinity
        const outlook = solver.outlook(state)
        expect([outlook.cost, outlook.tally()?.cost ?? Infinity]).toEqual([cost, cost])
        expect(solver.fewestShells(state) <= (state.shells ?? 1e6)).toBe(cost < Infinity)
      }
    }),
    seeded(300),
  )
})

test.each([
  ['no-shots', 'facing: right/TBX/...', 'DMRMMUM'],
  ['no-shots', 'TBX', undefined],
  ['fewest-moves', 'facing: right/TSSSX/.....', 'FFMFFMFFMM'],
] as const)('the plan %s on %s gives %s', (plan, map, actions) => {
  expect(createSolver().routeBy(plan, startState(levelOf(map)))?.actions).toBe(actions)
})
