import { rmSync } from 'node:fs'
import { expect, test } from './fixtures'

test('three maps are drawn, made into a pack, and played unspoiled in a fresh profile', async ({
  launch,
  folder,
}) => {
  const maker = await launch()
  for (const [name, bricks] of [
    ['Open', 0],
    ['One wall', 1],
    ['Two walls', 2],
  ] as const) {
    await maker.menu('new')
    await maker.page.getByLabel('Width').fill('4')
    await maker.page.getByLabel('Height').fill('1')
    await maker.press('Enter')
    await expect(maker.id('title')).toHaveText('Untitled map')
    if (bricks > 0) await maker.drag([1, 0], [bricks, 0])
    await maker.page.getByLabel('Name').fill(name)
    await maker.answer(folder.path(`profile/maps/${name}.tank`))
    await maker.id('save').click()
    await expect(maker.id('notice')).toHaveText(`Saved ${name}.tank`)
  }
  await maker.id('home').click()
  await expect(maker.id('file-Two walls.tank')).toContainText('6')
  await maker.id('newPack').click()
  for (const name of ['Open', 'Two walls', 'One wall'])
    await maker.page.getByRole('dialog').getByTestId(`file-${name}.tank`).click()
  await maker.id('confirm').click()
  await maker.page.getByRole('button', { name: 'Move One wall earlier' }).click()
  await maker.page.getByLabel('Name').fill('Walls')
  await maker.id('share').click()
  await maker.answer(folder.path('walls.tanks'))
  await maker.id('share-file').click()
  await expect(maker.id('notice')).toHaveText('Saved walls.tanks')

  const app = await launch({ profile: folder.path('friend'), file: folder.path('walls.tanks') })
  await expect(app.id('golds')).toHaveText('0 / 3')
  await app.id('continue').click()
  for (const [title, keys, onward] of [
    ['Open', 'RRRR', 'next-level'],
    ['One wall', 'RFRRR', 'next-level'],
    ['Two walls', 'RFFRRR', 'all-levels'],
  ]) {
    await expect(app.id('title')).toHaveText(title)
    await expect(app.id('cost')).toHaveText('0')
    await app.drive(keys)
    await expect(app.id('medal-gold')).toBeVisible()
    await app.id(onward).click()
  }
  await expect(app.id('golds')).toHaveText('3 / 3')
})

test('a dropped folder is offered whole, and its maps are kept, searched, renamed and shared as text', async ({
  launch,
  folder,
}) => {
  for (const name of ['a', 'b', 'c', 'd', 'e']) folder.map(`gift/${name}.tank`, `name: Map ${name}/T.X`)
  const app = await launch()
  await app.drop(folder.path('gift'))
  await expect(app.page.getByRole('dialog')).toContainText('5 files')
  await app.page.getByRole('button', { name: 'Copy to My maps' }).click()
  await expect(app.id('show-all')).toHaveText('All 5')
  rmSync(folder.path('gift'), { recursive: true })
  await app.page.getByLabel('Search').fill('map c.tank')
  await expect(app.id('my-maps').locator('.card')).toHaveCount(1)
  await app.page.getByRole('button', { name: 'More for Map c' }).click()
  await app.page.getByRole('button', { name: 'Rename…' }).click()
  await app.page.getByLabel('Name', { exact: true }).fill('Basic')
  await app.press('Enter')
  await app.page.getByLabel('Search').fill('basic')
  await expect(app.id('file-Basic.tank')).toBeVisible()
  await app.page.getByLabel('Search').clear()
  await expect(app.id('show-all')).toBeVisible()
  await expect(app.page.getByLabel('Search')).toBeFocused()
  await app.page.keyboard.type('basic')
  await app.id('file-Basic.tank').click()
  await expect(app.id('title')).toHaveText('Basic')

  await app.id('share').click()
  await app.id('share-text').click()
  await expect.poll(() => app.clipboard()).toContain('name: Basic')
  await app.id('home').click()
  await app.press('Mod+v')
  await expect(app.id('title')).toHaveText('Basic')
  await expect(app.id('mode-manual')).toHaveAttribute('aria-pressed', 'true')
})
