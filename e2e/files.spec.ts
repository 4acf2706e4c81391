import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, rmSync } from 'node:fs'
import { ROOT } from './app'
import { expect, test } from './fixtures'

test('a bad file leaves unsaved work alone, and New, Open, closing and quitting ask about it', async ({
  open,
  folder,
}) => {
  const app = await open('T.X')
  await app.drag([1, 0])
  // The error stands beside the board, until the mode is left.
  await app.menu('open', folder.write('lake.tank', 'T...\n..Q.\n...X'))
  await expect(app.page.getByRole('alert')).toContainText(
    'lake.tank:2:3: unknown tile "Q"; expected one of . B S R # T X',
  )
  const [notice, board] = await Promise.all(['notice', 'board'].map((id) => app.id(id).boundingBox()))
  expect(notice?.x).toBeGreaterThanOrEqual(Number(board?.x) + Number(board?.width))
  await app.id('mode-manual').click()
  await expect(app.id('notice')).toHaveCount(0)
  await app.id('mode-edit').click()
  expect(await app.copied()).toBe('TBX')

  const asked = async () =>
    (await app.dialogsSeen()).filter((seen) => seen.startsWith('Save the changes')).length
  await app.menu('new', 'Cancel')
  await app.id('confirm').click()
  await expect.poll(asked).toBe(1)
  await app.menu('open', folder.map('other.tank', 'TX'), 'Cancel')
  await expect.poll(asked).toBe(2)
  await app.main(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect.poll(asked).toBe(3)
  await expect.poll(() => folder.recoveries()).toHaveLength(1)
  await app.quit('Save')
  expect(folder.read('map.tank')).toContain('TBX')
  expect(folder.recoveries()).toEqual([])
})

test('after a kill the unsaved map stays on offer until it is saved', async ({ open, launch, folder }) => {
  let app = await open('T..X')
  await app.drag([1, 0])
  await app.id('mode-manual').click()
  await app.drive('RF')
  await expect.poll(() => folder.recoveries().join()).toContain('TB.X')
  await expect.poll(() => folder.runs()).toContain('"RF"')
  await app.kill()

  app = await launch({ file: folder.map('other.tank', 'TX') })
  await expect(app.id('recovery')).toContainText('Unsaved work on "map.tank"')
  await app.quit()

  app = await launch()
  await app.page.getByRole('button', { name: 'Restore' }).click()
  await app.id('mode-manual').click()
  await expect(app.id('cost')).toHaveText('2')
  await expect.poll(() => app.title()).toBe('● map.tank – Tank War')
  await app.press('Mod+s')
  await expect.poll(() => folder.read('map.tank')).toBe('tankwar 1\n\nTB.X\n')
  await expect.poll(() => folder.recoveries()).toEqual([])
})

test('opening a file during playback, by menu or by a second launch', async ({ open, folder }) => {
  const app = await open(`T${'B.'.repeat(100)}X`)
  await app.auto()
  await expect(app.id('tank')).not.toHaveText('0, 0')
  await app.menu('open', folder.map('short.tank', `T${'.'.repeat(50)}X`))
  await expect(app.id('best')).toHaveText('52')
  await app.auto()
  await expect(app.id('position')).toContainText('/ 52')

  const program = await app.main(() => process.execPath)
  for (const name of ['第二张.tank', '上.tank', '我的 地图/一.tank']) {
    folder.map(name, 'TSX')
    const args = [ROOT, `--user-data-dir=${folder.path('profile')}`, '--no-sandbox', name]
    await once(spawn(program, args, { cwd: folder.root, stdio: 'ignore' }), 'exit')
    await expect(app.id('title')).toHaveText(name.replace(/.*\//, ''))
  }
  await expect(app.id('best')).toHaveText('5')
})

test('recent files, the last folder, the window’s place, preferences and Random’s settings are remembered', async ({
  launch,
  folder,
}) => {
  let app = await launch()
  await app.edit(folder.map('class/a.tank', 'T.X'))
  await app.id('liveRoute').click()
  await app.id('mute').click()
  // A menu bar, a dock or a taskbar leaves little of a small screen.
  const { x, y } = await app.main(({ screen }) => screen.getPrimaryDisplay().workArea)
  const bounds = { x, y: y + 20, width: 1024, height: 560 }
  await app.main(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place), bounds)
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(1024)
  // Random composes unless told otherwise.
  await app.menu('random')
  await app.page.getByRole('dialog').getByRole('button', { name: '1', exact: true }).click()
  await app.page.getByLabel('Seed', { exact: true }).fill('7')
  await app.id('confirm').click()
  await expect(app.id('title')).toHaveText('Halls 7 (grade 1)')
  await app.quit()

  app = await launch()
  expect(await app.main(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(bounds)
  await expect(app.id('mute')).toHaveAttribute('aria-pressed', 'true')
  await app.id('file-a.tank').click()
  await app.id('mode-edit').click()
  await expect(app.id('liveRoute')).toHaveAttribute('aria-pressed', 'false')
  await expect(app.id('best')).toBeHidden()
  await app.menu('open', null)
  await expect.poll(() => app.dialogsSeen()).toEqual([`open ${folder.path('class')}`])
  await app.menu('random')
  await expect(app.page.getByRole('dialog').getByRole('button', { pressed: true })).toHaveText([
    'Puzzle',
    '1',
  ])
})

test('a damaged store, or one from a later version, is set aside', async ({ launch, folder }) => {
  folder.write('profile/settings.json', '{"version": 1, "prefer')
  folder.write('profile/bests.json', '{"version": 2, "bests": {}}')
  const app = await launch()
  const alerts = app.page.getByRole('alert')
  await expect(alerts).toHaveCount(2)
  await expect(alerts.filter({ hasText: '.json' })).toHaveCount(0)
  await alerts.filter({ hasText: 'could not read your settings' }).getByTestId('notice-action').click()
  await expect.poll(() => app.clipboard()).toContain('settings.json.set-aside')
  await app.quit()
  const aside = readdirSync(folder.path('profile'))
    .filter((name) => name.includes('set-aside'))
    .sort()
  expect(aside.map((name) => folder.read(`profile/${name}`))).toEqual([
    '{"version": 2, "bests": {}}',
    '{"version": 1, "prefer',
  ])
})

test('a double click on Discard discards one offer, and Undo takes it back', async ({ launch, folder }) => {
  for (const [savedAt, title] of ['Older', 'Newer'].entries()) {
    const kept = { version: 2, title, savedAt, origin: null, kind: 'map', text: `name: ${title}\nTX` }
    folder.write(`profile/recovery/${randomUUID()}.json`, JSON.stringify(kept))
  }
  const app = await launch()
  await app.page.getByRole('button', { name: 'Discard' }).first().dblclick()
  await expect.poll(() => folder.recoveries()).toEqual([expect.stringContaining('Older')])
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await app.page.getByRole('button', { name: 'Restore' }).first().click()
  await expect(app.id('title')).toHaveText('Newer')
})

test('progress that cannot be written is asked about before quitting, and written once it can be', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  await app.id('continue').click()
  await expect(app.id('cost')).toHaveText('0')
  const inTheWay = folder.write('profile/progress', '')
  await app.drive('R')
  await expect(app.page.getByRole('alert')).toContainText('It will keep trying')
  await app.menu('quit', 'Cancel')
  await expect.poll(() => app.dialogsSeen()).toEqual([expect.stringContaining('has not been written')])
  rmSync(inTheWay)
  await expect(app.page.getByRole('alert')).toBeHidden()
  expect(folder.runs()).toContain('"R"')
})
