import { expect, test } from './fixtures'

const BLANK = 'T..../...../...../....X'

test('a map is painted by keyboard alone, each tool has a key, and each stroke is one undo step', async ({
  open,
  folder,
}) => {
  const app = await open('T.../...X')
  await app.press('ArrowRight Enter 3 l ArrowDown ArrowLeft Space ArrowRight ArrowRight Space')
  await expect(app.id('announcement')).toHaveText('2, 1: River')
  expect(await app.copied()).toBe('TB../RRRX')

  await app.edit(folder.map('blank.tank', BLANK), "Don't save")
  await app.drag([1, 0], [4, 0])
  await app.press('l 3')
  await app.drag([0, 1], [4, 1])
  await app.press('r 2')
  await app.drag([0, 2], [1, 3])
  await app.press('f 4')
  await app.drag([3, 2])
  expect(await app.copied()).toBe('TBBBB/RRRRR/SS###/SS##X')
  await app.press('e')
  await app.drag([4, 1], [4, 2])
  await app.press('i')
  await app.drag([0, 1])
  await app.drag([1, 0])
  await app.drag([0, 3], [1, 3], 'right')
  await app.drag([0, 0], [0, 3])
  await expect(app.id('pointer')).toHaveText('0, 3')
  expect(await app.copied()).toBe('.RBBB/RRRR./SS##./T.##X')

  await app.press(Array(8).fill('Mod+z').join(' '))
  expect(await app.copied()).toBe(BLANK)
  await expect.poll(() => app.title()).toBe('blank.tank – Tank War')
  await app.press('0')
  await app.drag([1, 1], [3, 1])
  await expect(app.id('undo')).toBeDisabled()
})

test('the fields and the dialogs change the map, and a number out of range does not', async ({ open }) => {
  const app = await open('TB./..X')
  await app.page.getByLabel('Shells').pressSequentially('1000')
  await expect(app.page.getByRole('alert')).toHaveText('Use a whole number from 0 to 999.')
  await app.press('Tab')
  await expect(app.page.getByText('unlimited shells')).toBeVisible()
  await expect(app.id('undo')).toBeDisabled()

  await app.menu('resize')
  await app.page.getByLabel('Width').fill('2')
  await expect(app.page.getByRole('alert')).toHaveText('This cuts off a star.')
  await app.page.getByLabel('Width').fill('4')
  await app.page.getByLabel('Height').fill('3')
  await app.page.getByRole('button', { name: 'Left', exact: true }).click()
  await app.id('confirm').click()
  expect(await app.copied()).toBe('.TB./...X/....')

  await app.page.getByLabel('Name').pressSequentially('Bridge 12')
  await app.page.getByRole('button', { name: 'Free' }).click()
  await app.id('clear').click()
  await app.id('random').click()
  await app.page.getByRole('button', { name: 'Terrain' }).click()
  await app.page.getByLabel('Seed', { exact: true }).fill('7')
  await app.id('confirm').click()
  await expect(app.page.getByText('12×12')).toBeVisible()
  await expect(app.id('title')).toHaveText('Bridge 12')

  // Each of these was one undo step.
  await app.press('Mod+z Mod+z')
  expect(await app.copied()).toBe('.TB./...X/....')
  await expect(app.id('title')).toHaveText('Bridge 12')
  await app.press('Mod+z Mod+z Mod+z')
  await expect.poll(() => app.title()).toBe('map.tank – Tank War')
  await app.press('Mod+y')
  expect(await app.copied()).toBe('.TB./...X/....')
})

test('a selection moves, flips, turns, and goes through the clipboard as text', async ({ open }) => {
  const app = await open('BS.../R#.../...T./....X')
  const whole = async () => {
    await app.press('Escape')
    return app.copied()
  }
  await app.press('s')
  await app.drag([0, 0], [1, 0])
  expect(await app.copied()).toBe('BS')
  await app.drag([0, 0], [0, 1])
  await app.drag([0, 1], [2, 1])
  await app.press('h t')
  expect(await whole()).toBe('...../R#S../..BT./....X')

  await app.drag([0, 1], [1, 1])
  await app.menu('copyCells')
  await expect.poll(() => app.clipboard()).toBe('R\t#\n')
  await app.press('Mod+x')
  await expect.poll(() => app.clipboard()).toBe('R#\n')
  await app.setClipboard('B\t\r\n\tS\r\n')
  await app.hover([0, 2])
  await app.press('Mod+v')
  await expect.poll(() => app.copied()).toBe('B./.S')
  await app.press('v')
  expect(await whole()).toBe('...../..S../.SBT./B...X')
})

test('at 1024×1024 it zooms about the pointer, paints, fits and follows the tank', async ({ open }) => {
  const row = '.'.repeat(1023)
  const app = await open(`facing: right/T${row}/${`.${row}/`.repeat(1022)}${row}X`)
  await expect(app.id('best')).toHaveText('2047')
  await expect(app.id('minimap')).toBeHidden()
  await app.hover([600, 500])
  const pointed = await app.id('pointer').innerText()
  await app.page.mouse.wheel(0, -1800)
  await expect(app.id('minimap')).toBeVisible()
  await app.page.mouse.down()
  await app.page.mouse.up()
  await app.press('Mod+0 f 2')
  await expect(app.id('minimap')).toBeHidden()
  await app.drag([300, 300])
  await expect(app.id('best')).toHaveText('6137')
  await app.press('Mod+z')
  const [x, y] = pointed.split(', ').map(Number)
  const painted = (await app.copied()).indexOf('B')
  expect(Math.abs((painted % 1025) - x) + Math.abs(Math.floor(painted / 1025) - y)).toBeLessThanOrEqual(2)

  await app.id('mode-manual').click()
  await expect(app.id('minimap')).toBeVisible()
  await app.drive('R'.repeat(50))
  await expect
    .poll(async () => {
      const { x: left, scale } = await app.view()
      return left + 51 * scale
    })
    .toBeLessThan(900)
})

test('the designer is told of ties and traps, and what the shading means, and no control moves', async ({
  open,
  folder,
}) => {
  const app = await open('T./../#X')
  const places = () => Promise.all(['brushBrick', 'resize'].map((id) => app.id(id).boundingBox()))
  await expect(app.id('design-bestRoutes')).toHaveText('One best route.')
  await expect(app.id('save')).toHaveText('Saved')
  const before = await places()
  await app.page.getByRole('button', { name: 'Free' }).click()
  await expect(app.id('design-bestRoutes')).toHaveText('2 routes tie for best.')
  await expect(app.id('save')).toHaveText('Save')
  await app.id('design-obvious').hover()
  await expect(app.id('design-key')).toHaveText('The obvious plan: drive the fewest cells')
  await app.id('harder').click()
  await expect(app.id('offer').first()).toContainText('One best route.')
  await app.id('offer').first().click()
  await expect(app.id('design-bestRoutes')).toHaveText('One best route.')
  await app.press('Mod+z')
  await expect(app.id('design-bestRoutes')).toHaveText('2 routes tie for best.')
  await app.press('3')
  await app.drag([1, 1])
  await expect(app.id('reach-legend')).toHaveText('Where the tank can get to')
  expect(await places()).toEqual(before)
  await app.press('Mod+z 6')
  await app.drag([1, 0])
  await expect(app.id('star-help')).toContainText('2 of 8 stars')
  await expect(app.id('design-runnerUp')).toHaveText('The next best plan costs 2 more.')
  expect(await places()).toEqual(before)
  await app.drag([1, 2], [1, 2], 'right')
  expect(await app.copied()).toBe('TX/../#.')

  // The best cost follows the stroke, and can be switched off.
  await app.edit(folder.map('strip.tank', 'T...X'), "Don't save")
  await expect(app.id('best')).toHaveText('5')
  await app.hover([1, 0])
  await app.page.mouse.down()
  await app.hover([2, 0])
  await expect(app.id('best')).toHaveText('7')
  await expect(app.id('best-before')).toHaveText('5 →')
  await app.page.mouse.up()
  await app.press('p')
  await expect(app.id('best')).toBeHidden()
})

test('a maze in other symbols opens through a dialog, which the File menu brings back, and a judge’s file asks for its case', async ({
  launch,
  folder,
}) => {
  const app = await launch({ file: folder.write('maze.py', 'maze = [[2, 1, 3],\n        [0, 0, 0]]\n') })
  const meaningOf = (symbol: string) => app.page.getByLabel(`Meaning of ${symbol}`)
  await meaningOf('0').selectOption('tank')
  await expect(app.page.getByRole('alert')).toContainText('maze.py:2:1: a second tank')
  await expect(app.id('confirm')).toBeDisabled()
  await meaningOf('0').selectOption('river')
  await meaningOf('1').selectOption('brick')
  await app.id('confirm').click()
  await expect(app.id('best')).toHaveText('4')

  await app.menu('reopenWithSymbols')
  await expect(meaningOf('0')).toHaveValue('river')
  await meaningOf('1').selectOption('steel')
  await app.id('confirm').click()
  await expect(app.id('best')).toHaveText('5')

  await app.drop(folder.write('judge.tank', '1 2\nYT\n1 3\nYBT\n0 0\n'))
  await app.page.getByLabel('Case', { exact: true }).fill('2')
  await app.id('confirm').click()
  await expect(app.id('best')).toHaveText('3')
})
