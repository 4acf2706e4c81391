import { expect, onTestFinished, test } from 'vitest'
import { mapResult, packResult } from '../../core/text/result'
import { DEFAULT_PREFERENCES } from '../../core/preferences'
import { usePreferences } from '../platform/preferences'
import { t } from '../platform/words'
import { sharedMap } from './map/copies'
import { copyAsText, copyLink, copyResult, savePage } from './sharing'
import { Rig } from './testing/rig'

const ADDRESS = 'https://example.org/tanks/'
const NAME = '</script><!-- $& "Ford" 渡口'
const GOLD = { cost: 4, medal: 'gold', assisted: false } as const

async function onFord(): Promise<Rig> {
  const rig = await Rig.start()
  await rig.desk.openDropped(`name: ${NAME}\nfacing: right\nT.BX`)
  rig.map.keeper.store.setState({ isUnsaved: false })
  return rig
}

function setAddress(pageAddress: string): void {
  usePreferences.setState({ pageAddress })
  onTestFinished(() => usePreferences.setState(DEFAULT_PREFERENCES, true))
}

test('a page opens on another computer as the map inside it, and Save never writes over it', async () => {
  const rig = await onFord()
  const [file, path] = [sharedMap(rig.map), rig.main.path('ford.html')]
  rig.main.answers.push(path)
  await savePage(rig.desk.bridge, file, 'ford')
  const html = rig.main.read('ford.html')
  expect(html.match(/<\/script|<!--/g)).toEqual(['</script'])

  const friend = await Rig.start()
  await friend.open(path)
  expect(friend.map.file()).toEqual(file)
  await friend.save(friend.main.path('ford.tank'))
  expect(friend.main.read('ford.tank')).toContain('T.BX')
  expect(rig.main.read('ford.html')).toBe(html)
})

test('copied text says what opens it, and comes back without that line', async () => {
  const rig = await onFord()
  setAddress(ADDRESS)
  await copyAsText(rig.desk.bridge, sharedMap(rig.map))
  expect(rig.main.clipboard.split('\n')[1]).toMatch(/^opens-with: Tank War.*example\.org/)

  const friend = await Rig.start()
  await friend.desk.openDropped(rig.main.clipboard)
  expect(friend.map.file()).toEqual(sharedMap(rig.map))
  expect(friend.notices).toEqual([])
})

test('a level shared as text comes back as the same puzzle, ready to play', async () => {
  const rig = await Rig.start()
  const optimum = async () => (await rig.map.solving.whenSolved())?.tally.cost
  await rig.desk.go({ kind: 'level', id: 'one-shell' })
  expect(await optimum()).toBe(29)
  await copyAsText(rig.desk.bridge, sharedMap(rig.map))
  await rig.desk.goHome()
  await rig.desk.intake.paste()
  const { keeper, state } = rig.map
  await expect.poll(() => keeper.fileName).toBe('One shell.tank')
  expect([keeper.isUnsaved, state.mode.kind, await optimum()]).toEqual([false, 'manual', 29])
})

test('a result holds no route, and its link opens the map', async () => {
  const rig = await onFord()
  setAddress(ADDRESS)
  await rig.driveBest()
  await copyResult(rig.desk.bridge, sharedMap(rig.map), (link) => mapResult(t, 'Ford', GOLD, 4, link))
  expect(rig.main.clipboard).toMatch(/^Tank War · Ford\n🥇 4 · optimum 4\nPlay it: https:\S+#map=[\w-]+$/)

  const friend = await Rig.start()
  await friend.desk.openDropped(rig.main.clipboard)
  expect(friend.map.file().content).toMatchObject({ draft: { name: NAME }, attempt: { actions: '' } })
})

test.each([
  ['a map', () => mapResult(t, 'Ford', GOLD, 4, null)],
  ['a pack', () => packResult(t, 'Week 3', [null, GOLD], null)],
])('a result of %s with no link is said to be one, and is not read as symbols', async (_what, result) => {
  const rig = await Rig.start()
  await rig.desk.openDropped(result())
  expect(rig.notices.at(-1)).toContain('result, and holds no map')
})

test('a link that was cut short is refused, and the open map stays', async () => {
  const rig = await onFord()
  const { map } = rig
  await copyLink(rig.desk.bridge, sharedMap(map), ADDRESS)
  await rig.desk.openDropped(rig.main.clipboard.slice(0, -8))
  expect(rig.notices.at(-1)).toContain('the link is damaged or cut short')
  expect(rig.map).toBe(map)
})

test("a pack's result stays a few lines, however many maps it has", () => {
  const helped = { cost: 9, medal: 'silver', assisted: true } as const
  expect(packResult(t, 'Week 3', [GOLD, helped, null], null).split('\n').slice(1, -1)).toEqual([
    '🥇 4  🥈 9*  ⬜',
    '2 of 3 finished, 1 with gold',
    '* with help',
  ])
  const many = Array.from({ length: 500 }, () => GOLD)
  expect(packResult(t, 'All', many, null).split('\n').length).toBeLessThan(10)
})
