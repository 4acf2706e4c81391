import { readFileSync } from 'node:fs'
import type { App } from './app'
import { expect, test, type Folder } from './fixtures'

/** The first-arrival search closes (1, 1) facing right at step 2, and ends 1 over. */
const CORNER = 'T./../#X'

async function showSearches(app: App) {
  await app.auto()
  await app.page.getByRole('button', { name: 'Searches' }).click()
}

async function exportedSvg(app: App, folder: Folder, ...choices: string[]) {
  await app.menu('exportPicture')
  return savedSvg(app, folder, ...choices)
}

async function savedSvg(app: App, folder: Folder, ...choices: string[]) {
  const name = `${crypto.randomUUID()}.svg`
  await app.answer(folder.path(name))
  for (const choice of choices)
    await app.page.getByRole('dialog').getByRole('button', { name: choice }).click()
  await app.id('save-svg').click()
  await expect(app.id('notice').filter({ hasText: name })).toBeVisible()
  return folder.read(name)
}

test('a search stops where it goes astray, steps by clicker, and exports its steps and its picture', async ({
  open,
  folder,
}) => {
  const app = await open(CORNER)
  await showSearches(app)
  await expect(app.id('why-coursework')).toContainText('Step 2 goes astray')
  await expect(app.page.locator('.timeline')).toHaveAttribute('data-playing', 'false')
  await expect(app.id('position')).toHaveText(/^2 \//)
  await expect(app.id('queue-coursework').getByRole('listitem')).toHaveText([
    /\(1,\s0,\s→\)2/,
    /\(1,\s1,\s→\).*4/,
  ])
  await expect(app.id('board')).toHaveCount(1)
  await app.id('alone').click()
  expect(await exportedSvg(app, folder, 'A*')).toMatch(/>0\+5↑<.*Took out/s)

  await app.press('PageDown PageDown PageUp')
  await expect(app.id('sentence').first()).toContainText(/Took out \(1,\s0,\sright\) at cost 2; passed over/)
  await app.id('search-astar').getByRole('combobox').selectOption('dijkstra')
  await app.id('alone').last().click()
  await expect(app.id('board')).toHaveCount(1)
  await app.menu('exportSteps', folder.path('steps.csv'))
  await expect(app.id('notice').filter({ hasText: 'steps.csv' })).toBeVisible()
  expect(folder.read('steps.csv')).toMatch(
    /^\ufeffStep,Taken out,Cost,Added,Improved.*\r\n7,"\(1,\s2\)↓",5,/s,
  )
})

test('a picture shows what is on screen, as SVG, as PNG and on the clipboard, and a pack as an exam and its key', async ({
  open,
  folder,
}) => {
  const app = await open('name: Ford/TB.X')
  await app.id('mode-manual').click()
  await app.drive('DRFR')
  await expect(app.id('cost')).toHaveText('4')
  const driving = await exportedSvg(app, folder)
  expect(driving).toMatch(/Ford.*Broken wall.*Run, cost 4/s)
  expect(driving).not.toContain('Best route')

  await app.press('v m')
  await expect(app.id('timeline-mark')).toHaveCount(1)
  await expect(app.id('heat-legend')).toBeVisible()
  expect(await exportedSvg(app, folder)).toMatch(/>\+1<.*B · Better.*Cost to finish/s)
  expect(await exportedSvg(app, folder, 'Map only', 'Black and white')).toMatch(/^(?!.*cost).*print-brick/is)

  await app.menu('exportPicture', folder.path('ford.png'))
  await app.id('save-png').click()
  await expect(app.id('notice').filter({ hasText: 'ford.png' })).toBeVisible()
  expect(readFileSync(folder.path('ford.png')).readUInt32BE(16)).toBeGreaterThan(1200)
  await app.menu('copyPicture')
  await expect(app.id('notice').filter({ hasText: 'Copied the picture' })).toBeVisible()
  const hasPicture = await app.main(({ clipboard }) => {
    const older = clipboard as { availableFormats?(): string[] }
    return older.availableFormats?.().includes('image/png') ?? clipboard.has('image/png')
  })
  expect(hasPicture).toBe(true)

  const pack = 'tankwar pack 1\nname: Quiz\n\ntankwar 1\nname: Ford\n\nTB.X\n\ntankwar 1\n\nT.\n.X\n'
  await app.open(folder.write('quiz.tanks', pack))
  await expect(app.id('golds')).toBeVisible()
  const questions = await exportedSvg(app, folder)
  expect(questions).toMatch(/Quiz.*Each action costs.*1\. Ford.*2\. /s)
  expect(questions).not.toMatch(/cost: \d/)
  await expect(app.id('exam-outcome')).toContainText('Saved')
  expect(await savedSvg(app, folder, 'Key')).toMatch(/Quiz \(key\).*cost: 5.*RFMMM.*cost: 4/s)
})

test('larger text gives the panel’s room to the boards, until the panel is asked for', async ({ open }) => {
  const app = await open(CORNER)
  await app.page.setViewportSize({ width: 1280, height: 720 })
  await showSearches(app)
  await expect(app.id('why-coursework')).toBeVisible()
  await app.id('alone').click()
  const widthOnScreen = async (textSize: number) =>
    textSize * ((await app.id('board').first().boundingBox())?.width ?? 0)
  const before = await widthOnScreen(1)
  await app.press('Mod+]')
  await expect(app.id('sentence').first()).toContainText('Step 2 goes astray')
  expect(await widthOnScreen(1.25)).toBeGreaterThan(before)
  const [notice, toggle] = await Promise.all(['notice', 'toggle-panel'].map((id) => app.id(id).boundingBox()))
  expect((notice?.y ?? Infinity) + (notice?.height ?? 0)).toBeLessThan(toggle?.y ?? 0)
  await app.id('toggle-panel').click()
  await expect(app.id('why-coursework')).toBeVisible()
})

test('larger text goes as far as the window allows, and is remembered', async ({ launch }) => {
  const app = await launch()
  await app.resize(1024, 600)
  await app.press('Mod+]')
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(819)
  await app.press('Mod+]')
  await expect(app.id('notice')).toContainText('largest text that fits')
  await app.quit()
  const again = await launch()
  await expect.poll(() => again.page.evaluate(() => innerWidth)).toBe(819)
})
