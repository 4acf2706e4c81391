import { expect, test } from '../fixtures'
import { mixedMap, textOf } from './maps'
import { percentile, report, reportRatio } from './measure'
import { pausesIn } from './pauses'

test('launch with 1,000 maps', async ({ launch, folder }) => {
  for (let i = 0; i < 1000; i++) folder.write(`full/maps/${i}.tank`, textOf(mixedMap(16, i)))
  const timeToHome = async (profile: string) => {
    const started = Date.now()
    const app = await launch({ profile: folder.path(profile) })
    // The listing has come once the section shows either its cards or that it has none.
    await app.id('my-maps').locator('.card, .section-heading > p').first().waitFor()
    const time = Date.now() - started
    await app.quit()
    return time
  }
  const [full, empty]: number[][] = [[], []]
  for (let round = 0; round < 11; round++) {
    full.push(await timeToHome('full'))
    empty.push(await timeToHome('empty'))
  }
  reportRatio(
    'Launch to My maps with 1,000 maps, against none',
    percentile(full.slice(2), 0.5),
    percentile(empty.slice(2), 0.5),
    1.2,
  )
})

test('opening huge files', async ({ launch, folder }) => {
  const app = await launch()
  const cases = await pausesIn(app, async () => {
    await app.menu('open', folder.write('cases.in', `${'1 2\nYT\n'.repeat(2_000_000)}0 0\n`))
    await expect(app.page.getByRole('dialog')).toBeVisible({ timeout: 60_000 })
  })
  await app.press('Escape')
  const actions = await pausesIn(app, async () => {
    await app.menu('open', folder.map('run.tank', `run: ${'RMLM'.repeat(500_000)}/T..X`))
    await expect(app.id('cost')).toHaveText('2000000', { timeout: 60_000 })
  })
  report('Open a judge’s file of 2 million cases', cases)
  report('Open a run of 2 million actions', actions)
})
