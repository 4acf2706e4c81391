import { expect, test } from 'vitest'
import { CHAPTERS, levelsIn } from '../../core/map/campaign'
import { endingAt } from './ending'
import type { MapModel } from './map/map'
import type { Series } from './series'
import { Rig } from './testing/rig'

async function win(rig: Rig, series: Series<MapModel>, index: number, keys?: string) {
  await rig.desk.play(series, index)
  if (keys) await rig.map.solving.whenSolved().then(() => rig.drive(keys))
  else await rig.driveBest()
  const finish = rig.map.driving.finish.getState()
  if (!finish) throw new Error('the run did not finish')
  const ending = await endingAt(rig.desk.bridge, { series, index }, finish)
  return (
    ending && [ending.kind, ending.standings.filter(({ result }) => result).length, ending.standings.length]
  )
}

test('a chapter ends at its last level, and again when the one that was skipped is won', async () => {
  const rig = await Rig.start()
  const campaign = rig.desk.campaigns.coursework
  const { length } = CHAPTERS.coursework[0].levels
  for (let index = 1; index < length - 1; index++) expect(await win(rig, campaign, index)).toBeNull()
  expect(await win(rig, campaign, length - 1)).toEqual(['chapter', length - 1, length])
  expect(await win(rig, campaign, 0)).toEqual(['chapter', length, length])
  expect(await win(rig, campaign, 0)).toBeNull()
})

test('the campaign ends at its last level', async () => {
  const rig = await Rig.start()
  expect(await win(rig, rig.desk.campaigns.coursework, levelsIn('coursework').length - 1)).toEqual([
    'campaign',
    1,
    levelsIn('coursework').length,
  ])
})

test('the battles have endings of their own', async () => {
  const rig = await Rig.start()
  const { battle } = rig.desk.campaigns
  const { length } = CHAPTERS.battle[0].levels
  expect(await win(rig, battle, length - 1)).toEqual(['chapter', 1, length])
  expect(await win(rig, battle, battle.maps.length - 1)).toEqual(['campaign', 2, battle.maps.length])
})

test('a pack ends at its last map that can be played', async () => {
  const rig = await Rig.on('tankwar pack 1//tankwar 1//T.X//tankwar 1//TBX//tankwar 1//T../', 'a.tanks')
  const { pack } = rig
  expect(await win(rig, pack, 0)).toBeNull()
  expect(await win(rig, pack, 1)).toEqual(['pack', 2, 2])
})

test('a finish with a mistake ends a pack only when it completes it', async () => {
  const rig = await Rig.on('tankwar pack 1//tankwar 1//T.X//tankwar 1//TBX/', 'a.tanks')
  const { pack } = rig
  expect(await win(rig, pack, 1, 'FRFRR')).toBeNull()
  expect(await win(rig, pack, 0, 'FRRR')).toEqual(['pack', 2, 2])
})

test('a homework counts only the maps that this student has finished', async () => {
  const rig = await Rig.on('tankwar pack 1/homework: yes//tankwar 1//T.X//tankwar 1//TBX/', 'a.tanks')
  const { homework } = rig
  await homework.enter({ id: '1', name: '李明' })
  await win(rig, homework, 0)
  await homework.enter({ id: '2', name: '王芳' })
  expect(await win(rig, homework, 1)).toEqual(['homework', 1, 2])
})

test('a random map keeps its recipe, with its stars, until it is edited', async () => {
  const rig = await Rig.start()
  const recipe = { width: 8, height: 8, seed: 1, difficulty: 'easy', stars: 3 } as const
  await rig.desk.puzzles.generate(recipe)
  expect([rig.map.recipe, rig.map.edits.content.stars.length]).toEqual([recipe, 3])
  rig.map.editor.change({ ammo: 99 })
  expect(rig.map.recipe).toBeNull()
})
