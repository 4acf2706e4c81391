import { expect, test } from './fixtures'

test('the first level played to gold keeps its medal over a restart, and the run replays', async ({
  launch,
}) => {
  let app = await launch()
  await app.id('continue').click()
  await expect(app.id('lesson')).toBeVisible()
  await app.drive('RRRRRUUU')
  await expect(app.id('verdict').getByTestId('medal-gold')).toBeVisible()
  await app.id('next-level').click()
  await expect(app.id('title')).toHaveText('Open fire')
  await app.quit()

  app = await launch()
  await expect(app.id('level-first-drive').getByTestId('medal-gold')).toBeVisible()
  await expect(app.id('continue')).toContainText('Open fire')
  await app.id('level-first-drive').click()
  await app.drive('RR')
  await app.page.getByRole('button', { name: 'Replay' }).click()
  await expect(app.id('position')).toHaveText('8 / 8')
  await app.id('carry-on').click()
  await expect(app.id('cost')).toHaveText('2')
  await expect(app.id('assisted')).toBeHidden()

  await app.id('mode-edit').click()
  await expect(app.id('best')).toBeHidden()
  await app.drag([3, 3])
  await expect(app.id('title')).toHaveText('First drive (copy)')
})

test('a personal best survives a new name, but not an edit; help rules out gold', async ({ open }) => {
  const app = await open('T..X')
  await app.id('mode-manual').click()
  await app.drive('RRRR')
  await expect(app.id('medal-silver')).toBeVisible()
  await app.press('r Mod+1')
  await app.page.getByLabel('Name').fill('Renamed')
  await app.id('mode-manual').click()
  await expect(app.id('personal-best')).toContainText('Your best: 4')
  await app.id('mode-edit').click()
  await app.drag([1, 0])
  await app.id('mode-manual').click()
  await expect(app.id('best')).toHaveText('5')
  await expect(app.id('personal-best')).toBeHidden()
})

test('the language switches at once: page, menus, dialogs and file errors', async ({ open, folder }) => {
  const app = await open('T.X')
  await app.drag([1, 0])
  await app.id('language').click()
  await expect(app.id('mode-manual')).toHaveText('手动模式')
  await expect
    .poll(() => app.main(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('save')?.label))
    .toBe('保存')
  await app.menu('open', folder.write('bad.txt', 'TQX'))
  await expect(app.page.getByRole('alert')).toContainText('bad.txt:1:2: 未知的地块“Q”')
  await app.menu('open', folder.map('good.tank', 'TX'), '取消')
  await expect.poll(() => app.dialogsSeen()).toContain('要保存对“map.tank”的更改吗？')
})

test('the language follows the system', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'only Linux takes its language from the environment')
  const app = await launch({ language: 'zh-CN' })
  await expect(app.id('continue')).toContainText('开始游戏')
})

test('keys work on AZERTY, on a Russian layout and under an input method, and never from a text field', async ({
  open,
}) => {
  const app = await open('.../.../T.X')
  const type = (key: string, code: string, withMod = false) =>
    app.id('board').dispatchEvent('keydown', {
      key,
      code,
      [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: withMod,
    })
  await app.page.getByLabel('Name').pressSequentially('fl3 e')
  await expect(app.id('toolBrush')).toHaveAttribute('aria-pressed', 'true')
  await expect(app.id('brushBrick')).toHaveAttribute('aria-pressed', 'true')

  await app.id('mode-manual').click()
  await type('z', 'KeyW')
  await type('Process', 'KeyW')
  await expect(app.id('tank')).toHaveText('0, 0')
  await type('z', 'KeyW', true)
  await expect(app.id('tank')).toHaveText('0, 1')
  await type('я', 'KeyZ', true)
  await expect(app.id('tank')).toHaveText('0, 2')

  await app.id('steerRight').click()
  await app.id('steerRight').click()
  await expect(app.id('announcement')).toHaveText('At 1, 2. Cost 2.')
})
