// What a released version stored must open whole in every later one. Add a folder for each new format version;
// never edit an old one.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures'

const V1 = join(import.meta.dirname, 'stored/v1')

test('version 1 of the map, the settings, the personal bests and a recovery file', async ({
  launch,
  folder,
}) => {
  cpSync(V1, folder.path('profile'), { recursive: true })
  const app = await launch()
  await expect(app.id('continue')).toContainText('开始游戏')
  await expect(app.id('mute')).toHaveAttribute('aria-pressed', 'true')
  await expect(app.id('file-ford.tank')).toContainText('文件已不存在')
  await expect(app.id('notice')).toHaveCount(0)

  await app.menu('open', folder.path('profile/map.tank'))
  await expect(app.id('personal-best')).toContainText('个人纪录：4')
  await app.menu('saveAs', folder.path('again.tank'))
  await expect(app.id('notice')).toContainText('已保存')
  expect(folder.read('again.tank')).toBe(readFileSync(join(V1, 'map.tank'), 'utf8'))

  await app.page.getByRole('button', { name: '恢复' }).click()
  await expect(app.id('title')).toHaveText('未完成')
  await app.id('mode-manual').click()
  await expect(app.id('cost')).toHaveText('2')
})

for (const name of readdirSync(join(V1, 'labs/recovery'))) {
  const { lab, text } = JSON.parse(readFileSync(join(V1, 'labs/recovery', name), 'utf8'))
  test(`version 1 of a recovery file of the ${lab} lab`, async ({ launch, folder }) => {
    cpSync(join(V1, 'labs/recovery', name), folder.path(`profile/recovery/${name}`))
    const app = await launch()
    await app.page.getByRole('button', { name: 'Restore' }).click()
    await expect(app.id('board')).toBeFocused()
    await app.menu('saveAs', folder.path('again.txt'))
    await expect(app.id('notice')).toContainText('Saved')
    expect(folder.read('again.txt')).toBe(text)
  })
}
