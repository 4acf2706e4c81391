import type { Page } from '@playwright/test'
import { compose } from '../core/compose/compose'
import { dailyCommission } from '../core/map/daily'
import { solve } from '../core/search/solve'
import { steeringOf } from '../core/testing/steering'
import { expect } from './fixtures'
import { tankwar, test } from './web-page'

const MONDAY = '2027-01-04'

test.use({ hasPuzzlesReady: false })

function bestSteering(day: string): string {
  const level = compose(dailyCommission(day))
  const solution = solve(level)
  return solution.kind === 'solved' ? steeringOf(solution.actions, level.facing) : ''
}

async function setClock(page: Page, localTime: string): Promise<void> {
  await page.clock.setFixedTime(new Date(localTime))
}

test('the daily puzzle is finished across midnight, and its result is copied', async ({ launch }) => {
  const app = await launch()
  await setClock(app.page, `${MONDAY}T23:59`)
  await expect(app.id('today')).toContainText('Grade 1')
  await app.id('daily-puzzle').click()
  await expect(app.id('title')).toHaveText(`Daily puzzle ${MONDAY}`)
  await setClock(app.page, '2027-01-05T00:01')
  await app.drive(bestSteering(MONDAY))
  await expect(app.id('daily-streak')).toHaveText('1-day streak')
  await app.id('share-result').click()
  await expect(app.id('result-picture')).toBeVisible()
  await app.id('copy-result').click()
  await expect.poll(() => app.clipboard()).toMatch(/Daily puzzle 2027-01-04\n🥇/)

  await app.id('home').click()
  await expect(app.id('today')).toContainText('1-day streak')
  await app.id('calendar').click()
  const calendar = app.page.getByRole('dialog')
  await expect(calendar.getByTestId(`day-${MONDAY}`)).toHaveAccessibleName(/Gold/)
  await expect(calendar.getByTestId('day-2027-01-06')).toBeDisabled()
})

test('the web page keeps its place in Endless', async ({ folder, browse }) => {
  const page = folder.path('tankwar.html')
  tankwar('page', '--out', page)
  const web = await browse(page)
  await web.id('endless').click()
  await web.id('confirm').click()
  await web.id('skip').click()
  await expect(web.id('title')).toHaveText('Endless: grade 1, no. 2')
  await web.visit(page)
  await web.id('endless').click()
  await web.id('confirm').click()
  await expect(web.id('title')).toHaveText('Endless: grade 1, no. 2')
})
