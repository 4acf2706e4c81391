import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { useNotices } from '../platform/notices'
import { pasteRun } from './map/pasting'
import { Rig } from './testing/rig'

test('a sheet in GBK gives the map its title, and is saved beside itself as a map', async () => {
  const rig = await Rig.start()
  const sheet = rig.main.path('sheet.csv')
  writeFileSync(sheet, Uint8Array.of(0xb9, 0xfd, 0xba, 0xd3, ...Buffer.from(',,\r\nT,B,X\r\n')))
  await rig.drop(sheet)
  expect([rig.map.title(), rig.notices]).toEqual([
    '过河',
    [expect.stringContaining('took "过河" as the title')],
  ])
  await rig.save(rig.main.path('sheet.tank'))
  expect([rig.notices, rig.main.asked]).toEqual([['Saved sheet.tank'], ['/sheet.tank']])
})

test('one case of a judge’s file is never saved over that file', async () => {
  const judge = '1 2/YT/1 3/YBT/0 0/'
  const rig = await Rig.on(judge, 'judge.tank')
  const [{ documentId }] = rig.questions.filter((question) => question.kind === 'cases')
  await rig.desk.openFrom(await rig.desk.bridge.call('open', { from: 'earlier', documentId, caseNumber: 2 }))
  expect(await rig.save(rig.main.path('judge.tank'))).toBe(false)
  expect(useNotices.getState().notices).toContainEqual(
    expect.objectContaining({ isError: true, text: expect.stringContaining('that is the file you opened') }),
  )
  expect(rig.main.read('judge.tank')).toBe(judge)
})

test('a map from a chat, fenced and in full-width letters, is pasted over the open one and kept by its name', async () => {
  const rig = await Rig.on('TX')
  rig.main.clipboard = '```\nname：Chat\nＴ。。Ｘ\n```'
  await rig.desk.openFrom(await pasteRun(rig.map))
  await expect.poll(() => rig.map.keeper.fileName).toBe('Chat.tank')
  expect(rig.map.keeper.isUnsaved).toBe(false)
})
