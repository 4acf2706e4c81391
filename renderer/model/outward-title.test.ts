import { expect, test } from 'vitest'
import { outwardTitle } from './outward-title'
import { Rig } from './testing/rig'

test('a received map with no name goes by its size, however many came before it', async () => {
  const rig = await Rig.start()
  const titles = []
  for (const text of ['tankwar 1\n\nT..X', 'tankwar 1\n\nT.\n.X', 'tankwar 1\nname: Ford\n\nT.X']) {
    await rig.desk.openDropped(text)
    await rig.map.keeper.keepNow()
    titles.push([rig.map.title(), outwardTitle(rig.map)])
  }
  expect(titles).toEqual([
    ['Received map.tank', '4×1 map'],
    ['Received map 2.tank', '2×2 map'],
    ['Ford', 'Ford'],
  ])
})

test.each([
  ['ford.tank', 'ford'],
  ['收到的地图.tank', '3×1 map'],
])('a map with no name in %s goes by "%s"', async (fileName, title) => {
  expect(outwardTitle((await Rig.on('T.X', fileName)).map)).toBe(title)
})
