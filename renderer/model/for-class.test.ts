// A pack that was begun as homework stays one, though only own-files.json knows it.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DirectMain } from '../../electron/testing/direct-bridge'
import { Rig } from './testing/rig'

const STORED = join(import.meta.dirname, '../../e2e/stored/0.4')

async function start() {
  const main = new DirectMain()
  cpSync(join(STORED, 'own-files.json'), main.path('profile/own-files.json'))
  cpSync(join(STORED, 'for-class.tanks'), main.path('week.tanks'))
  const rig = await Rig.start(main)
  await rig.open(main.path('week.tanks'))
  return rig
}

async function entriesOf({ desk }: Rig) {
  await desk.files.list()
  return desk.files.store.getState().listing?.entries ?? []
}

test('as 0.4 stored it', async () => {
  expect((await start()).pack.store.getState()).toEqual({ mode: 'edit', isForClass: true })
})

test.each(['rename', 'duplicate'] as const)('after %s', async (change) => {
  const rig = await start()
  const [before] = await entriesOf(rig)
  await rig.desk.files[change](before, 'Week 4')
  const [after] = await entriesOf(rig)
  await rig.desk.files.open(after)
  expect(rig.pack.title()).not.toBe('Week 3')
  expect(rig.pack.isForClass).toBe(true)
})

test('after a crash', async () => {
  const first = await start()
  first.pack.add(first.pack.maps)
  await first.recoveries(1)
  const rig = await first.restart()
  await rig.desk.offers.restore(rig.desk.offers.store.getState()[0].documentId)
  expect([rig.pack.maps.length, rig.pack.isForClass]).toEqual([2, true])
})
