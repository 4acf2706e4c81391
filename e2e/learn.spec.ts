import { expectAccessible } from './axe'
import { expect, test } from './fixtures'

test('a lesson is worked through, its board is painted, and the last lesson leads to the checker', async ({
  launch,
}) => {
  const app = await launch()
  const sentence = app.id('sentence')
  const presentLine = app.id('pseudocode').locator('[aria-current]')
  const press = async (...ids: string[]) => {
    for (const id of ids) {
      await expect(app.page.locator('[aria-busy=true]')).toHaveCount(0)
      await app.id(id).click()
    }
  }
  await app.resize(1024, 700)
  await press('learn', 'lesson-3', 'learn-skip')
  await expect(app.id('queue')).toBeInViewport()
  await expect(presentLine).toHaveText('u = take out the cheapest')
  await press('cell-1-2')
  await expect(sentence).toContainText('is not in the queue')
  await expectAccessible(app)

  // The two are tied, and the search would have taken the first.
  await app.id('queue').getByRole('button').last().press('Enter')
  await expect(sentence).toContainText('in a tie, any of the least may come out. (1, 0, →) comes out')
  await expect(app.id('learn-step')).toBeFocused()
  await press('learn-finish')
  await expect(sentence).toContainText('It finds 5, which is right this time')
  await press('learn-restart', 'learn-finish')
  await expect(sentence).toContainText('It finds 6 (solid line), but the best is 5')

  await press('paint')
  await app.page.getByRole('button', { name: 'River', exact: true }).click()
  await press('cell-1-1', 'painted', 'learn-finish')
  await expect(presentLine).toHaveText('return -1')

  await press('lesson-5', 'check-now')
  await expect(app.id('title')).toHaveText('Check my program')
  await press('back', 'lesson-3')
  await expect(sentence).toContainText('there is no route')
})
