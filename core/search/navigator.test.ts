import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play } from '../game/replay'
import { hasArrived, startState } from '../game/step'
import { actionLists, levelOf, levels, seeded, tours } from '../testing/maps'
import { createNavigator } from './navigator'
import { solveFrom } from './solve'

test('a hint along the route that was found takes no search, even about a copy of the level', () => {
  const map = 'X.B..X/.TS.R./X...BX'
  const wayOn = createNavigator()
  let searched = 0
  const watch = () => searched++
  const best = wayOn(levelOf(map), '', { watch })
  if (best.kind !== 'solved') throw new Error(best.kind)
  const bySolving = searched
  for (let done = 0; done <= best.actions.length; done++) {
    const rest = wayOn(levelOf(map), best.actions.slice(0, done), { watch })
    expect(rest).toMatchObject({ actions: best.actions.slice(done), tally: best.tally })
  }
  expect([bySolving > 0, searched]).toEqual([true, bySolving])
})

test('on the route or off it, it costs what a new search does', () => {
  const wayOn = createNavigator()
  fc.assert(
    fc.property(
      fc.oneof(levels(3, 9), tours(3, 6, 4)),
      fc.array(actionLists(3), { maxLength: 5 }),
      (level, slips) => {
        let actions = ''
        for (const slip of ['', ...slips]) {
          const state = play(startState(level), (actions += slip))
          const [found, fresh] = [wayOn(level, actions), solveFrom(state)]
          expect(found.kind).toBe(fresh.kind)
          if (found.kind !== 'solved' || fresh.kind !== 'solved') return
          const end = play(state, found.actions)
          expect([hasArrived(end), end.tally, end.tally.cost]).toEqual([true, found.tally, fresh.tally.cost])
          actions += found.actions.slice(0, 2)
        }
      },
    ),
    seeded(100),
  )
})
