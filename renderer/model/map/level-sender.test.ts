import { expect, test, vi } from 'vitest'
import { levelOf } from '../../../core/testing/maps'
import { Rig } from '../testing/rig'
import { LevelSender } from './level-sender'

test('only the changed tiles are sent, and all of them once another map has come between', async () => {
  const { bridge } = (await Rig.start()).desk
  const call = vi.spyOn(bridge, 'call')
  const [ours, other] = [new LevelSender(bridge), new LevelSender(bridge)]
  const costBy = async (sender: LevelSender, rows: string) => {
    const { solution } = await sender.solve(levelOf(`facing: right/${rows}`))
    return solution.kind === 'solved' && solution.tally.cost
  }
  const costs = [
    await costBy(ours, 'T...X'),
    await costBy(ours, 'T.S.X'),
    await costBy(other, 'TBBBX'),
    await costBy(ours, 'TBS.X'),
  ]
  expect(costs).toEqual([4, 6, 7, 7])
  expect(call.mock.calls.map(([, request]) => request)).toMatchObject(
    [5, 1, 5, 1, 5].map((length) => ({ level: { tiles: { length } } })),
  )
})
