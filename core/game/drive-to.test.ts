import { expect, test } from 'vitest'
import { NO_ATTEMPT } from '../map/attempt'
import { levelOf } from '../testing/maps'
import { applyIntent, startRun } from './run'

test.each<[string, string, number, number, string, string | undefined]>([
  ['it turns, and stops at the cell', 'T...X', 2, 0, 'RMM', 'moved'],
  ['it takes the stars on the way', 'T.X.X', 3, 0, 'RMMM', 'moved'],
  ['it stops at the last star', 'T.X..', 4, 0, 'RMM', 'arrived'],
  ['it neither fires nor goes round', 'T.B.X/.....', 4, 0, 'RM', 'bumped'],
  ['it faces a wall beside it', 'TBX', 1, 0, 'R', 'bumped'],
  ['it ignores a cell out of line', 'T../..X', 2, 1, '', undefined],
  ['it ignores its own cell', 'T.X', 0, 0, '', undefined],
  ['a long way is played too', `T${'.'.repeat(40)}X`, 40, 0, `R${'M'.repeat(40)}`, 'moved'],
])('driving to a cell: %s', (_name, map, x, y, actions, lastEvent) => {
  const { run, events } = applyIntent(startRun(levelOf(map), NO_ATTEMPT), { kind: 'driveTo', cell: { x, y } })
  expect([run.replay.actions, run.position, events?.at(-1)?.kind]).toEqual([
    actions,
    actions.length,
    lastEvent,
  ])
})
