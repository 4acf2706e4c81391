import { parseAntSetup } from '../core/labs/ants/format'
import { judgeOutputAt, simulate } from '../core/labs/ants/timeline'
import { expectAccessible } from './axe'
import { expect, test } from './fixtures'
import { editLab, enterLab, paste, rewindAnts } from './labs'

const SAMPLE = '3 5\n1 1 2\n2 2\n5\n'
/** The towers shut the nest in, so the game runs its whole length. */
const ENDLESS = '8 8\n3 1 3\n0 2\n1 1\n2 0\n200000\n'

function judged(input: string, second: number) {
  const setup = parseAntSetup(input)
  return setup.ok && judgeOutputAt(simulate(setup.value), second).join('/')
}

test('towers are placed by pointer and keyboard, undone and saved', async ({ launch, folder }) => {
  const app = await editLab(await launch(), 'ants')
  await app.menu('open', folder.write('sample.in', SAMPLE))
  await expect(app.id('towers')).toHaveText('1')
  await app.drag([3, 0], [4, 0])
  await app.press('ArrowDown Enter')
  await expect(app.id('towers')).toHaveText('4')
  await app.drag([0, 0])
  await expect(app.id('notice')).toContainText('is on the nest')
  await app.press('Mod+z Mod+z Mod+y')
  expect(await app.copied()).toBe('3 5/3 1 2/2 2/0 3/0 4/5')
  await expectAccessible(app)

  // On the way to 12 the size passes through 1, which has no room for the towers.
  await app.page.getByLabel('Last column, m').selectText()
  await app.press('1 2')
  await expect.poll(() => app.title()).toContain('● sample.in')
  await app.press('Mod+s')
  await expect.poll(() => folder.read('sample.in')).toBe('3 12\n3 1 2\n2 2\n0 3\n0 4\n5\n')
  await expect.poll(() => app.title()).not.toContain('●')
})

test('the lab opens on running ants, and a game is stepped, explained and copied at any second', async ({
  launch,
}) => {
  const app = await enterLab(await launch(), 'ants')
  await expect(app.id('position')).toHaveText(/^[1-9]/)
  await app.id('phase-fire').click()
  await expect(app.page.locator('.timeline')).toHaveAttribute('data-playing', 'false')

  await app.id('mode-edit').click()
  await expect(app.id('board')).toBeFocused()
  await paste(app, ENDLESS)
  await expect(app.id('last-second')).toHaveText('200000')
  await app.id('mode-watch').click()
  await rewindAnts(app)
  await expect(app.id('position')).toHaveText('0 / 200000')
  await app.press('ArrowDown')
  await expect(app.id('phase-note')).toHaveText('Ant 1 is born on the nest.')
  await app.press('ArrowDown ArrowDown a')
  await expect(app.id('choice')).toContainText('Ant 1 picked east, the first of the ways tied at 0')
  await app.press('ArrowRight ArrowRight ArrowLeft')
  await expect(app.id('position')).toHaveText('2 / 200000')
  await expectAccessible(app)
  await app.press('Space')
  await expect(app.id('position')).toHaveText(/^([4-9]|\d\d+) /)
  await app.press('Space')

  await app.page.getByRole('spinbutton', { name: 'Second' }).fill('123456')
  await app.press('Enter')
  expect(await app.copied()).toBe(judged(ENDLESS, 123_456))
  await app.id('mode-edit').click()
  await app.id('mode-watch').click()
  await expect(app.id('position')).toHaveText('123456 / 200000')
})

test('its input opens from the home screen, and a refused number changes nothing', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  await app.drop(folder.write('sample.in', SAMPLE))
  await expect(app.id('towers')).toHaveText('1')
  await app.page.getByLabel('Last column, m').selectText()
  await app.press('9 9')
  await expect(app.page.getByRole('alert')).toContainText('64')
  await expect(app.id('undo')).toBeDisabled()
  await expect.poll(() => app.title()).not.toContain('●')
  await app.id('release').click()
  await rewindAnts(app)
  await expect(app.id('position')).toHaveText('0 / 5')

  await app.id('home').click()
  await app.id('file-sample.in').click()
  await expect(app.id('towers')).toHaveText('1')
})

test('a wrong output leads to its first wrong second, where each tower is explained', async ({ launch }) => {
  const app = await editLab(await launch(), 'ants')
  await paste(app, SAMPLE)
  await expect(app.id('towers')).toHaveText('1')
  // This program's tower is harmless from the third second on.
  const run = (second: number) =>
    String(judged(second < 3 ? SAMPLE : SAMPLE.replace('1 1 2', '1 0 2'), second)).replaceAll('/', '\n')
  await paste(app, run(5))
  for (const second of [2, 3]) {
    await expect(app.id('copy-trial')).toContainText(`t = ${second}`)
    expect(await app.copied()).toBe(`3 5/1 1 2/2 2/${second}`)
    await paste(app, run(second))
  }
  await expect(app.id('hunt')).toContainText('goes wrong in second 3')
  await expectAccessible(app)
  await app.press('Enter')
  await expect(app.id('position')).toHaveText('3 / 5')
  await expect(app.id('difference')).toContainText('the hit points of ant 1')
  await expect(app.id('shots')).toContainText('It aims at ant 2, the nearest, 2 away. Ant 2 loses 1 HP.')
})
