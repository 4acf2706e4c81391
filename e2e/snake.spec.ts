import { expectAccessible } from './axe'
import { expect, test } from './fixtures'
import { enterLab, paste } from './labs'

const FREE_ROW = '..........\n'

test('the snake is steered and dies, its moves are copied and replayed, and a long game is shown while it is played', async ({
  launch,
}) => {
  const app = await enterLab(await launch(), 'snake')
  await app.press('ArrowUp')
  await expect(app.id('outcome')).toHaveText('Hit the border after 1 step')
  await app.page.getByRole('button', { name: 'By key' }).click()
  await app.press('r ArrowLeft ArrowDown ArrowLeft ArrowUp')
  await expect(app.id('outcome')).toHaveText('Hit itself after 3 steps')
  await expectAccessible(app)

  expect(await app.copied()).toBe('DLU')
  await paste(app, 'DLURR')
  await expect(app.id('replay').locator('p')).toHaveText(['Hit itself on move 3.', '2 moves are left over.'])
  await expect(app.id('outcome')).toHaveText('Hit itself after 3 steps')
  await expectAccessible(app)

  await app.page.getByRole('button', { name: 'Fill' }).click()
  await app.page.getByLabel('Width').fill('64')
  await app.page.getByLabel('Height').fill('64')
  await app.page.getByRole('button', { name: 'best' }).click()
  await expect(app.id('position')).toHaveText(/^[1-9]\d* \/ \d+…$/)
  await expect(app.id('copy')).toBeDisabled()
})

test('pilots are watched and compared on the same seeds', async ({ launch }) => {
  const app = await enterLab(await launch(), 'snake')
  await app.id('mode-watch').click()
  await expect(app.id('fallback')).toContainText('safe plays the classic game')
  await app.page.getByRole('button', { name: 'Fill' }).click()
  await app.page.getByLabel('Width').fill('6')
  await app.page.getByLabel('Height').fill('6')
  await expect(app.page.getByText('Length / 36')).toBeVisible()
  await expect(app.id('copy')).toBeEnabled()
  await app.id('board').press('End')
  await expect(app.id('outcome')).toContainText('Won')
  const steps = await app.id('steps').innerText()
  await expectAccessible(app)

  await app.id('mode-compare').click()
  await expect(app.id('standings').getByRole('row', { name: /^best/ })).toContainText('10 / 10')
  await expect(app.id('steps-chart').locator('i')).toHaveCount(40)
  await expect(app.page.getByTitle('Watch best on seed 1', { exact: true })).toHaveText(steps)
  await expectAccessible(app)

  const games = await app.id('games').innerText()
  await app.page.getByTitle('Watch greedy on seed 7', { exact: true }).click()
  await expect(app.page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue('7')
  await app.id('mode-compare').click()
  await expect(app.id('games')).toHaveText(games, { useInnerText: true })

  await app.page.getByLabel('Width').fill('64')
  await app.page.getByLabel('Height').fill('64')
  await app.id('busy').getByRole('button', { name: 'Stop' }).click()
  await expect(app.id('stopped')).toBeVisible()
})

test('obstacles are drawn, recovered and saved, and bad ones located', async ({ launch, folder }) => {
  const first = await enterLab(await launch(), 'snake')
  await first.id('mode-edit').click()
  await first.drag([5, 0], [7, 0])
  await expect(first.id('obstacles')).toHaveText('3')
  await paste(first, `${FREE_ROW}..x.......\n`)
  await expect(first.id('notice')).toContainText(':2:3: ')

  await expect.poll(() => folder.recoveries()).toHaveLength(1)
  await first.kill()
  const app = await launch()
  await app.id('recovery').getByRole('button', { name: 'Restore' }).click()
  await expect(app.id('board')).toBeFocused()
  await app.press('Space')
  await expect(app.id('outcome')).toHaveText('Hit an obstacle after 1 step')
  await app.menu('saveAs', folder.path('wall.txt'))
  await expect(app.id('notice')).toContainText('Saved wall.txt')
  expect(folder.read('wall.txt')).toBe(`.....###..\n${FREE_ROW.repeat(9)}`)
})
