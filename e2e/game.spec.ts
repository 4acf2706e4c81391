import { CHAPTERS } from '../core/map/campaign'
import type { App } from './app'
import { expect, test } from './fixtures'

/** Copies the route from auto mode, and then drives it afresh. */
async function driveBest(app: App) {
  await app.auto()
  await expect(app.id('position')).toBeVisible()
  const actions = await app.copied()
  await app.id('mode-manual').click()
  await app.press('r')
  let arrow = 'U'
  await app.drive(actions.replace(/[^F]/g, (action) => (arrow = action === 'M' ? arrow : action)))
}

test('the first level played to gold keeps its medal over a restart, and the run replays', async ({
  launch,
}) => {
  let app = await launch()
  await app.id('continue').click()
  await expect(app.id('lesson')).toBeVisible()
  await expect(app.id('save').or(app.id('heatMap'))).toHaveCount(0)
  await app.drive('RRRRRUUU')
  await expect(app.id('verdict').getByTestId('medal-gold')).toBeVisible()
  await app.press('Enter')
  await expect(app.id('title')).toHaveText('Open fire')
  await app.quit()

  app = await launch()
  await expect(app.id('level-first-drive').getByTestId('medal-gold')).toBeVisible()
  await expect(app.id('continue')).toContainText('Open fire')
  await app.id('level-first-drive').click()
  await app.drive('RR')
  await expect(app.id('personal-best')).toContainText('Your record: 8')
  await app.page.getByRole('button', { name: 'Replay' }).click()
  await expect(app.id('position')).toHaveText('8 / 8')
  await app.id('carry-on').click()
  await expect(app.id('cost')).toHaveText('2')
  await expect(app.id('assisted')).toBeHidden()

  await app.id('mode-edit').click()
  await expect(app.id('best')).toHaveText('8')
  await expect(app.id('liveRoute')).toHaveAttribute('aria-pressed', 'false')
  await app.drag([3, 3])
  await expect(app.id('title')).toHaveText('First drive (copy)')
  await app.id('mode-manual').click()
  await expect(app.id('cost')).toHaveText('0')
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
  await expect(app.id('announcement')).toContainText('At 0, 0')
  await type('z', 'KeyW', true)
  await expect(app.id('announcement')).toContainText('At 0, 1')
  await type('я', 'KeyZ', true)
  await expect(app.id('announcement')).toContainText('At 0, 2')

  await app.id('steerRight').click()
  await app.id('steerRight').click()
  await expect(app.id('announcement')).toHaveText('At 1, 2. Cost 2.')
})

test('a silver leads to a try for gold beside its ghost, and a chapter has an ending', async ({ launch }) => {
  const app = await launch()
  await app.id('continue').click()
  await expect(app.id('lesson')).toBeVisible()
  await app.drive('FRRRRRUUU')
  await expect(app.id('medal-silver')).toBeVisible()
  await app.id('show-best').click()
  await expect(app.id('reason')).toContainText('without a wasted shot')
  await app.id('try-for-gold').click()
  await expect(app.id('cost')).toHaveText('0')
  await app.page.getByLabel('Show my last attempt as a ghost').check()
  await app.drive('F')
  await app.press('z')
  await app.drive('RRRRRUUU')
  await expect(app.id('celebration')).toHaveText('Gold medal')
  await expect(app.page.getByTestId(/^(show-best|review|more-steps)$/)).toHaveCount(0)
  await expect(app.page.locator('.primary')).toHaveText([/Next level/])

  await app.press('Escape')
  await app.id(`level-${CHAPTERS.coursework[0].levels.at(-1)}`).click()
  await driveBest(app)
  await expect(app.id('ending')).toContainText(`2 of ${CHAPTERS.coursework[0].levels.length} finished`)
  await app.id('ending').getByRole('button', { name: 'Open fire' }).click()
  await expect(app.id('title')).toHaveText('Open fire')
})

test('a random map with several stars offers another like it', async ({ launch }) => {
  const app = await launch()
  await app.menu('random')
  await app.page.getByRole('button', { name: 'Terrain' }).click()
  await app.page.getByRole('spinbutton', { name: 'Stars' }).fill('3')
  await app.page.getByLabel('Seed', { exact: true }).fill('1000000')
  await app.id('confirm').click()
  await driveBest(app)
  await expect(app.id('stars')).toHaveText('0')
  await expect(app.id('another')).toBeEnabled()
  await app.press('Enter')
  await expect(app.id('stars')).toHaveText('3')
  await expect(app.id('title')).toHaveText(/^Random \d{1,5} \(Normal\)$/)
})

test('a click in line with the tank drives there or fires at the wall, and a drag or any other click does not', async ({
  open,
}) => {
  const app = await open('exercise: yes/ammo: 1/T.X.B./....../.....X')
  await expect(app.id('shells')).toHaveText('1')
  await app.drag([2, 1])
  await app.drag([0, 1], [0, 2])
  await app.drag([5, 0])
  await expect(app.id('cost')).toHaveText('4')
  await expect(app.id('stars')).toHaveText('1')
  await app.drag([4, 0])
  await expect(app.id('shells')).toHaveText('0')
  await app.press('z')
  await app.drag([3, 2])
  await app.drag([5, 2])
  await expect(app.id('cost')).toHaveText('10')
  await expect(app.id('medal-gold')).toBeVisible()
})

test('Esc cancels what there is to cancel, then goes back, and loses neither work nor the keyboard', async ({
  open,
}) => {
  const app = await open('T..X')
  await app.drag([1, 0])
  await app.press('Mod+a Escape')
  await expect(app.id('board')).toBeVisible()
  await app.press('Escape')
  await app.id('continue').click()
  expect(await app.copied()).toBe('TB.X')
  await app.id('mode-manual').click()
  await app.drive('RF')
  await app.id('review').click()
  await app.press('Escape')
  await expect(app.id('fire')).toBeVisible()
  await app.press('Escape')
  await app.id('continue').click()
  await expect(app.id('cost')).toHaveText('2')

  // After the help is closed, keys go to the board on screen.
  await app.press('r')
  await expect(app.id('cost')).toHaveText('0')
  await app.id('help').click()
  await app.press('Escape')
  await app.drive('RF')
  await expect(app.id('cost')).toHaveText('2')

  await app.auto()
  await app.page.getByRole('button', { name: 'Searches' }).click()
  await expect(app.id('sentence')).toBeVisible()
  const board = app.id('board').first()
  const before = await board.getAttribute('data-view')
  await app.press('F1 Escape -')
  await expect(board).not.toHaveAttribute('data-view', String(before))
})
