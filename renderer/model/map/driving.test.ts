import { expect, test, vi } from 'vitest'
import { levelOf } from '../../../core/testing/maps'
import { useNotices } from '../../platform/notices'
import { Rig } from '../testing/rig'
import { saveMap, saveRunAs } from './copies'
import { pasteRun } from './pasting'

const HANDOUT = 'tankwar 1/exercise: yes/TB.X'

test('driving neither marks a map unsaved nor gets into its file', async () => {
  const rig = await Rig.on(HANDOUT)
  await rig.drive('RF')
  expect(rig.map.keeper.isUnsaved).toBe(false)
  await saveMap(rig.map, 'save')
  expect(rig.main.read('map.tank')).toBe(HANDOUT)
  expect(rig.notices.join()).toContain('The app remembers your run')
  expect(rig.main.calls).not.toContain('keepRecovery')
})

test('the run outlives a kill, and Continue leads back to it', async () => {
  const first = await Rig.on(HANDOUT)
  await first.drive('RF')
  await expect.poll(() => first.main.services.stores.isWritten).toBe(true)
  const rig = await first.kill()
  await rig.desk.resume()
  await rig.drive('RRR')
  await expect
    .poll(() => rig.map.driving.finish.getState()?.run)
    .toMatchObject({ actions: 'RFMMM', medal: 'gold' })
  expect(rig.main.read('map.tank')).toBe(HANDOUT)
})

test('a sketched route outlives a kill too', async () => {
  const first = await Rig.on('T.B./..../...X')
  const trail = [
    { x: 1, y: 0 },
    { x: 2, y: 0 },
    { x: 2, y: 1 },
  ]
  await first.map.driving.drive({ kind: 'driveAlong', trail })
  await expect.poll(() => first.main.services.stores.isWritten).toBe(true)
  const rig = await first.kill()
  await rig.open(rig.main.path('map.tank'))
  await expect
    .poll(() => rig.map.driving.channel.run?.record)
    .toMatchObject({ actions: 'RMFMDM', tally: { cost: 6 } })
})

test('each map has its own remembered run, until Restart', async () => {
  const rig = await Rig.on(HANDOUT)
  await rig.drive('RF')
  await rig.open(rig.main.write('other.tank', 'T...X'))
  await rig.drive('D')
  await rig.open(rig.main.path('map.tank'))
  expect(rig.map.driving.attempt.actions).toBe('RF')
  await rig.map.restart()
  await rig.open(rig.main.path('map.tank'))
  expect(rig.map.driving.attempt.actions).toBe('')
})

test('Save run as suggests a new file, and refuses the map’s own', async () => {
  const rig = await Rig.on(HANDOUT)
  await rig.drive('RF')
  rig.main.write('map - 李明.tank', '')
  rig.main.answers.push(rig.main.path('map.tank'), rig.main.path('mine.tank'))
  expect([await saveRunAs(rig.map, '李明'), await saveRunAs(rig.map, '李明')]).toEqual([false, true])
  expect(rig.main.asked.at(-1)).toBe('/map - 李明 2.tank')
  expect(rig.main.read('mine.tank')).toContain('run: RF')
  expect(rig.main.read('map.tank')).toBe(HANDOUT)
})

test('a file keeps the run that it came with, until its puzzle is edited', async () => {
  const rig = await Rig.on('tankwar 1/run: RM/T..X')
  await rig.drive('D')
  rig.map.editor.change({ name: 'Ford' })
  await rig.save()
  expect(rig.main.read('map.tank')).toBe('tankwar 1/name: Ford/run: RM//T..X/')
  rig.drag([[2, 0]])
  await rig.save()
  expect(rig.main.read('map.tank')).toBe('tankwar 1/name: Ford//T.BX/')
})

test('a remembered run comes before the file’s, which is offered', async () => {
  const rig = await Rig.on('tankwar 1/run: RM/T..X')
  await rig.drive('D')
  await rig.open(rig.main.path('map.tank'))
  expect(rig.map.driving.attempt.actions).toBe('RMD')
  await useNotices.getState().notices[0].action?.run()
  expect(rig.map.driving.attempt.actions).toBe('RM')
})

test('an edit sets the run aside, and undoing it brings the run back', async () => {
  const rig = await Rig.on('T..X')
  await rig.drive('RR')
  rig.map.setMode({ kind: 'edit' })
  rig.drag([[2, 0]])
  expect([rig.map.driving.attempt.actions, rig.notices]).toEqual(['', [expect.stringContaining('set aside')]])
  rig.map.editor.travel('undo')
  await rig.drive('R')
  expect(rig.map.driving.attempt.actions).toBe('RMM')
})

test.each([
  ['the player’s', 'T.X', 'RRR', []],
  ['the file’s', 'tankwar 1/run: RMM/T.X', '', [expect.stringContaining('set aside')]],
])(
  'an edit after %s finished run tells only of what the file would lose',
  async (_whose, map, keys, notices) => {
    const rig = await Rig.on(map)
    await rig.drive(keys)
    await expect.poll(() => rig.map.driving.channel.run?.record.reached).toBe(true)
    rig.map.setMode({ kind: 'edit' })
    rig.drag([[1, 0]])
    expect([rig.map.driving.attempt.actions, rig.notices]).toEqual(['', notices])
  },
)

test('a run comes with its file, is set aside by an edit, and can be pasted as letters', async () => {
  const rig = await Rig.on('tankwar 1/run: RFM/T..X')
  const { map } = rig
  const cost = () => map.driving.channel.run?.record.tally.cost
  await expect.poll(cost).toBe(3)
  map.setMode({ kind: 'edit' })
  rig.drag([[2, 0]])
  expect(rig.notices.join()).toContain('your run was set aside')
  map.editor.travel('undo')
  map.enterManual()
  await expect.poll(cost).toBe(3)

  rig.main.clipboard = 'm, r, m, m, m'
  await pasteRun(map)
  expect([map.driving.attempt.actions, map.keeper.isUnsaved]).toEqual(['MRMMM', false])
})

test('Restart and then Undo brings the run back', async () => {
  const rig = await Rig.on('T..X')
  await rig.drive('RR')
  await rig.map.restart()
  await rig.map.driving.drive({ kind: 'undo' })
  expect(rig.map.driving.attempt.actions).toBe('RM')
})

test('a key is one call, which also keeps the run and rates a finish', async () => {
  const rig = await Rig.on('T..X')
  await rig.map.solving.whenSolved()
  await rig.drive('R')
  rig.main.calls.length = 0
  await rig.drive('RRR')
  expect(rig.main.calls.filter((name) => name !== 'noteDriven')).toEqual(['intend', 'intend', 'intend'])
})

const RIGHT = { kind: 'steer', facing: 'right' } as const

test.each<[string, (rig: Rig) => unknown]>([
  ['Restart', ({ map }) => map.restart()],
  ['Undo', ({ map }) => map.driving.drive({ kind: 'undo' })],
  ['a pasted run', ({ map }) => map.loadRun({ actions: 'D', assisted: false })],
  ['closing the map', ({ map }) => map.dispose()],
])('a win is recorded with its medal though %s follows before its reply', async (_name, follow) => {
  const rig = await Rig.on('T.X')
  await rig.map.solving.whenSolved()
  await rig.drive('RR')
  await Promise.all([rig.map.driving.drive(RIGHT), follow(rig)])
  const { best } = rig.main.services.progress.on(null, levelOf('T.X')).recall()
  // A page of 0.3 that shares the browser's storage needs the seconds.
  expect(best).toMatchObject({ actions: 'RMM', medal: 'gold', seconds: 0 })
})

test('Restart on the heels of the finishing key gives a clean run, with no glimpse of the review', async () => {
  const rig = await Rig.start()
  await rig.desk.newMap({ width: 2, height: 1 })
  const { map } = rig
  map.editor.change({ facing: 'right' })
  map.enterManual()
  await map.solving.whenSolved()
  const modes = new Set<string>()
  map.store.subscribe(({ mode }) => modes.add(Object.values(mode).join()))
  const { driving } = map
  await Promise.all([map.restart(), driving.drive(RIGHT), map.restart(), driving.drive({ kind: 'fire' })])
  expect([driving.attempt.actions, [...modes]]).toEqual(['F', ['manual,drive']])
  await rig.drive('R')
  expect(driving.finish.getState()?.run).toMatchObject({ cost: 2, assisted: false })
  expect(map.solving.route?.tally.cost).toBe(1)
})

test('intents that overlap are applied and kept in their order', async () => {
  const rig = await Rig.on('T...X')
  await rig.drive('D')
  const { map } = rig
  const intents = [RIGHT, RIGHT, RIGHT, { kind: 'undo' }, { kind: 'fire' }] as const
  const sent = intents.map((intent) => map.driving.drive(intent))
  await Promise.all([...sent, map.restart(), map.driving.drive(RIGHT)])
  expect([map.driving.lastAttempt, map.driving.attempt.actions]).toEqual(['DRMF', 'R'])
  expect(rig.main.services.progress.on(null, levelOf('T...X')).recall().run?.actions).toBe('R')
})

test('a search for an optimum that failed is tried again', async () => {
  const rig = await Rig.start()
  vi.spyOn(rig.main.jobs, 'run').mockRejectedValueOnce(new Error('the worker died'))
  const ask = () => rig.desk.bridge.call('mapRecord', levelOf('T.X'))
  await expect(ask()).rejects.toThrow('the worker died')
  expect((await ask()).optimum).toBe(3)
})
