import { expect, test, vi } from 'vitest'
import { GAVE_UP, type Solution } from '../../../core/search/answer'
import { solve } from '../../../core/search/solve'
import { levelOf } from '../../../core/testing/maps'
import type { Bridge } from '../../platform/bridge'
import { bestRouteIn, foundRouteIn, Solving } from './solving'

const level = levelOf('X.T.X')
const route = solve(level) as Extract<Solution, { kind: 'solved' }>

/** A search that narrows and ends when it is told to. */
function slowSolve() {
  let resolve = (_reply: object) => {}
  const promise = new Promise<object>((settle) => (resolve = settle))
  const on = vi.fn<(name: string, listener: (event: object) => void) => () => void>(() => () => {})
  const solving = new Solving({ call: () => promise, on } as unknown as Bridge)
  solving.solveFor(level)
  const known = () => {
    const state = solving.store.getState()
    return [state.range?.atLeast, foundRouteIn(state), bestRouteIn(state)]
  }
  const narrow = (atLeast?: number) =>
    on.mock.calls[0][1]({ job: 'solve', range: atLeast && { atLeast, route } })
  const end = (solution: Solution) => (resolve({ solution, reachable: null }), solving.whenSolved())
  return { solving, known, narrow, end }
}

test('the range narrows, outlasts Stop, and goes with an edit', () => {
  const { solving, known, narrow } = slowSolve()
  for (const atLeast of [3, 5, undefined]) narrow(atLeast)
  expect(known()).toEqual([5, route, null])
  solving.stop()
  expect(known()).toEqual([5, route, null])
  solving.solveFor(levelOf('XBT.X'))
  expect(known()).toEqual([undefined, null, null])
})

test('a route found by the memory cap is never the best route', async () => {
  const { known, end } = slowSolve()
  expect(await end({ ...GAVE_UP, atLeast: 6, route })).toBeNull()
  expect(known()).toEqual([6, route, null])
})

test('the optimum takes the place of the range', async () => {
  const { known, narrow, end } = slowSolve()
  narrow(3)
  await end(route)
  expect(known()).toEqual([undefined, null, route])
})
