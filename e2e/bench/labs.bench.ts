import { expect, test } from '../fixtures'
import { enterLab } from '../labs'
import { ms, report } from './measure'
import { pausesIn } from './pauses'

const SLOW = { timeout: 300_000 }

test('a million cases of Xiangqi', async ({ launch, folder }) => {
  const path = folder.write('million.in', `${'1 1 4\nG 9 5\n\n'.repeat(1_000_000)}0 0 0\n`)
  const app = await launch()
  const open = async () => {
    await app.menu('open', path)
    await expect(app.id('verdict')).toHaveText('NO', SLOW)
  }
  report('Xiangqi, open a million cases', await pausesIn(app, open))
  const list = () => expect(app.id('cases').getByRole('option').first()).toContainText('NO', SLOW)
  report('Xiangqi, then list their verdicts', await pausesIn(app, list))
  const save = async () => {
    await app.drag([10, 8], [4, 6])
    await expect(app.id('verdict')).toHaveText('YES', SLOW)
    await app.menu('save')
    await expect(app.id('notice')).toContainText('Saved', SLOW)
  }
  report('Xiangqi, then edit one and save', await pausesIn(app, save))
})

test('the first step of a long game of Snake', async ({ launch }) => {
  const app = await enterLab(await launch(), 'snake')
  await app.page.getByRole('button', { name: 'Fill' }).click()
  await app.page.getByLabel('Width').fill('64')
  await app.page.getByLabel('Height').fill('64')
  await expect(app.page.getByText('Length / 4096')).toBeVisible()
  const start = performance.now()
  await app.id('mode-watch').click()
  await app.page.waitForFunction(() =>
    /\/ [1-9]/.test(document.querySelector('.timeline')?.textContent ?? ''),
  )
  report('Snake, from Watch to a 64×64 game on screen', ms(performance.now() - start))
})
