import { readdirSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DirectMain } from '../../electron/testing/direct-bridge'
import { progressIn } from './series'
import { Rig } from './testing/rig'

const bestOn = async ({ desk, map }: Rig) =>
  (await progressIn(desk.bridge, { maps: [map.file().content], player: null }))[0]?.best

test('a finish is kept although the solve was stopped, and gets its medal when the optimum is known', async () => {
  const first = await Rig.start()
  first.main.jobs.gate = new Promise(() => {})
  await first.open(first.main.write('map.tank', 'TX'))
  first.map.solving.stop()
  await first.drive('RR')
  expect(await bestOn(first)).toMatchObject({ cost: 2, medal: 'bronze' })
  const rig = await first.restart()
  await rig.open(rig.main.path('map.tank'))
  await expect.poll(() => bestOn(rig)).toMatchObject({ cost: 2, medal: 'gold' })
})

test('a personal best survives a new name, but not an edit, and one’s own map gives a clean gold', async () => {
  const rig = await Rig.start()
  await rig.desk.newMap({ width: 4, height: 1 })
  rig.map.noteHelp()
  await rig.drive('RRRR')
  await expect.poll(() => bestOn(rig)).toMatchObject({ medal: 'gold', assisted: false })
  await rig.map.restart()
  rig.map.setMode({ kind: 'edit' })
  rig.map.editor.change({ name: 'Renamed' })
  expect((await bestOn(rig))?.cost).toBe(4)
  rig.drag([[1, 0]])
  expect([(await rig.map.solving.whenSolved())?.tally.cost, await bestOn(rig)]).toEqual([5, null])
})

test('progress made while the disk is full is written later, and quitting meanwhile asks', async () => {
  const first = await Rig.on('T..X')
  const { main, desk } = first
  main.failing.write = 'ENOSPC'
  await first.drive('RR')
  main.answers.push('Try again', 'Cancel')
  expect(await desk.bridge.call('mayQuit', null)).toBe(false)
  expect(main.asked.slice(1)).toEqual(
    Array(2).fill('Some of your progress has not been written: the disk is full.'),
  )
  main.failing.write = undefined
  await expect.poll(() => main.services.stores.isWritten, { timeout: 20_000 }).toBe(true)
  const rig = await Rig.start(new DirectMain(main.root))
  await rig.desk.resume()
  expect(rig.map.driving.attempt.actions).toBe('RM')
})

test('a store that is busy for a moment is neither set aside nor overwritten', async () => {
  const first = await Rig.on('T.X')
  await first.driveBest()
  await first.desk.bridge.call('setPreferences', { author: '李明' })
  await first.main.services.finish()

  const main = new DirectMain(first.main.root)
  main.failing.read = 'EBUSY'
  const rig = await Rig.start(main)
  await rig.desk.bridge.call('setPreferences', { muted: true })
  await rig.open(main.path('map.tank'))
  await rig.drive('FRRR')
  await main.services.stores.flush()
  main.failing.read = undefined
  const last = await rig.restart()
  await last.open(main.path('map.tank'))
  expect(await bestOn(last)).toMatchObject({ cost: 3, medal: 'gold' })
  expect(last.main.services.settings.current.preferences).toMatchObject({ author: '李明', muted: true })
  expect(readdirSync(main.path('profile'), { recursive: true }).join()).not.toContain('set-aside')
})

test.each(['in the app', 'in a file manager'])('Continue finds a map that was renamed %s', async (where) => {
  const first = await Rig.on('tankwar 1/name: Ford//T..X/')
  await first.drive('RR')
  const { files } = first.desk
  await files.list()
  const [entry] = files.store.getState().listing?.entries ?? []
  if (where === 'in the app') await files.rename(entry, 'Bridge')
  else renameSync(entry.path, first.main.path('Bridge.tank'))
  const rig = await first.restart()
  await rig.desk.resume()
  expect([rig.map.keeper.fileName, rig.map.driving.attempt.actions]).toEqual(['Bridge.tank', 'RM'])
})

test('Continue finds its map in a pack that was reordered', async () => {
  const first = await Rig.on('tankwar pack 1//tankwar 1//T..X//tankwar 1//TBX/', 'pack.tanks')
  await first.desk.play(first.pack, 0)
  await first.drive('RR')
  await first.desk.back()
  first.pack.move(0, 1)
  await first.save()
  const rig = await first.restart()
  await rig.desk.resume()
  expect([rig.rows, rig.map.driving.attempt.actions]).toEqual(['T..X', 'RM'])
})
