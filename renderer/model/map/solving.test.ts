import { expect, test } from 'vitest'
import { describeNoRoute } from '../../../core/text/describe'
import { t } from '../../platform/words'
import { Rig } from '../testing/rig'

function held(rig: Rig) {
  let release = () => {}
  rig.main.jobs.gate = new Promise<void>((resolve) => (release = resolve))
  rig.main.jobs.done.length = 0
  return release
}

async function solved(text: string) {
  const rig = await Rig.on(text)
  await rig.map.solving.whenSolved()
  return rig
}

test('in mid-stroke a search is left to finish, and only the latest board is solved after it', async () => {
  const rig = await solved('T....X')
  const release = held(rig)
  rig.drag(
    [
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 0],
    ],
    true,
  )
  release()
  expect((await rig.map.solving.whenSolved())?.tally.cost).toBe(10)
  expect(rig.main.jobs.done).toEqual(['solve', 'solve'])
  expect(rig.map.solving.store.getState().costBefore).toBe(6)
})

test('a finished edit takes the place of the search under way', async () => {
  const rig = await solved('T....X')
  const release = held(rig)
  for (const x of [1, 2, 3]) rig.drag([[x, 0]])
  release()
  expect((await rig.map.solving.whenSolved())?.tally.cost).toBe(9)
  expect(rig.main.jobs.done).toEqual(['solve'])
})

test('a new name asks for no search', async () => {
  const rig = await solved('T.X')
  rig.map.editor.change({ name: 'Ford' })
  expect(rig.map.solving.store.getState().status).toBe('done')
})

test('a search can be stopped and begun again', async () => {
  const rig = await solved('T.X')
  const { solving } = rig.map
  rig.drag([[1, 0]])
  solving.stop()
  expect(await solving.whenSolved()).toBeNull()
  solving.resume()
  expect((await solving.whenSolved())?.tally.cost).toBe(4)
})

test.each([
  ['TRX', 'cut off by river or rock'],
  ['ammo: 1/TSX', 'it needs 2 shells and the tank has 1'],
])('%s has no route, and the answer says why', async (map, why) => {
  const { solution } = (await solved(map)).map.solving.store.getState().answer ?? {}
  expect(solution && solution.kind !== 'solved' && describeNoRoute(t, solution)).toContain(why)
})
