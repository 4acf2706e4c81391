import { expect, test } from './fixtures'

// A newcomer's profile is empty.
test.use({ hasPuzzlesReady: false })

test('draw a map, save it, restart, open it, drive it, read the verdict and watch the optimum', async ({
  launch,
  folder,
}) => {
  let app = await launch()
  await app.menu('new')
  await expect(app.page.getByLabel('Width')).toHaveValue('12')
  await app.page.getByLabel('Width').fill('6')
  await app.page.getByLabel('Height').fill('3')
  await app.press('Enter')
  for (const [brush, from, to] of [
    ['brushRiver', [2, 0], [2, 2]],
    ['brushSteel', [2, 1], [2, 1]],
    ['brushBrick', [4, 0], [4, 2]],
    ['brushRock', [3, 2], [3, 2]],
    ['brushTank', [0, 1], [0, 1]],
    ['brushStar', [5, 0], [5, 1]],
  ] as const) {
    await app.id(brush).click()
    await app.drag([...from], [...to])
  }
  await app.page.getByRole('button', { name: 'Face right' }).click()
  await app.page.getByLabel('Shells').fill('4')
  await expect(app.id('best')).toHaveText('8')
  await expect.poll(() => app.title()).toBe('● Untitled map – Tank War')
  await app.menu('save', folder.path('ford'))
  await expect.poll(() => app.title()).toBe('ford.tank – Tank War')
  expect(folder.read('ford.tank')).toBe('tankwar 1\nfacing: right\nammo: 4\n\n..R.B.\nT.S.BX\n..R#B.\n')
  await app.quit()

  app = await launch()
  await app.menu('open', folder.path('ford.tank'))
  await app.id('mode-manual').click()
  await app.drive('FFFFRRRR')
  await expect(app.id('cost')).toHaveText('8')
  await expect(app.id('shells')).toHaveText('0')
  await expect(app.id('verdict')).toBeHidden()
  await app.drive('R')
  await expect(app.id('verdict')).toContainText('1 over the optimum. 1 mistake.')
  await expect(app.id('reason')).toContainText('without a wasted shot')
  await expect(app.id('tally-player').getByRole('cell')).toHaveText(['5', '0', '4', '9'])
  await expect(app.id('tally-best').getByRole('cell')).toHaveText(['5', '0', '3', '8'])

  await app.auto()
  await expect(app.id('position')).toHaveText('8 / 8')
  await expect(app.id('tank')).toHaveText('5, 1')
  await expect(app.id('cost')).toHaveText('8')
})

test('quick keys keep their order, fire works after a click, and the run outlives a change of mode', async ({
  open,
}) => {
  const app = await open('T.B...../......../.......X')
  await app.id('mode-manual').click()
  await app.press('Enter')
  await app.id('restart').click()
  await app.press('Space')
  await expect(app.id('cost')).toHaveText('1')
  await app.page.evaluate(() => {
    const codes = `${'KeyD KeyD KeyS KeyS KeyA KeyA KeyW KeyW '.repeat(20)}KeyW KeyD Space`.split(' ')
    for (const code of codes)
      window.dispatchEvent(new KeyboardEvent('keydown', { code, key: code === 'Space' ? ' ' : code[3] }))
  })
  await expect(app.id('cost')).toHaveText('163')
  await app.press('Mod+z Mod+z Mod+Shift+z')
  await expect(app.id('cost')).toHaveText('162')
  await app.press('Mod+y')

  await app.id('mode-edit').click()
  expect(await app.copied()).toBe('T.B...../......../.......X')
  await app.id('mode-manual').click()
  expect(await app.copied()).toBe(`F${'RMDMLMUM'.repeat(20)}RF`)
})

test('auto mode steps, scrubs, jumps to an action and sets its speed, or says why there is no route', async ({
  open,
  folder,
}) => {
  const app = await open(`TB${'.'.repeat(30)}X`)
  await app.auto()
  await app.id('playPause').click()
  await expect(app.page.locator('.timeline')).toHaveAttribute('data-playing', 'false')
  await app.press('Home ArrowRight ArrowRight ArrowRight ArrowLeft')
  await expect(app.id('position')).toHaveText('2 / 34')
  await expect(app.id('actions').getByRole('option', { selected: true })).toContainText('Fire')
  await app.page.getByRole('slider').fill('12')
  await expect(app.id('tank')).toHaveText('10, 0')
  await app.page.getByRole('option', { name: 'Face right' }).click()
  await expect(app.id('position')).toHaveText('1 / 34')
  await app.page.getByLabel('Speed').selectOption('16')
  await app.press('Space')
  await expect(app.id('position')).toHaveText('34 / 34')

  await app.menu('open', folder.map('river.tank', 'TRX'))
  await expect(app.id('best')).toHaveText('–')
  await app.auto()
  await expect(app.id('no-route')).toContainText('cut off by river or rock')
  await app.menu('open', folder.map('starless.tank', 'T..'))
  await expect(app.id('no-route')).toContainText('no star')
})
