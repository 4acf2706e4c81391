// A phone's whole day, by touch alone.
import { expect } from './fixtures'
import { ageBrowser, REFUSED_STYLE } from './old-browser'
import { host } from './static-host'
import { expectFitForPhone } from './touch'
import { PHONE, PHONE_ON_ITS_SIDE, tankwar, test, type WebPage } from './web-page'

const button = ({ page }: WebPage, name: string | RegExp) => page.getByRole('button', { name })

test('on the oldest phone a map is drawn, found again, driven, compared, put in a pack and sent as a link', async ({
  folder,
  browse,
}) => {
  tankwar('page', '--out', folder.path('index.html'))
  const site = (await host(folder.root)).address
  const web = await browse(site, { phone: PHONE })
  const { page, fingers } = web
  await ageBrowser(page)
  await web.visit(site)

  await fingers.tap('new-map')
  await page.getByLabel('Width').fill('5')
  await page.getByLabel('Height').fill('2')
  await fingers.tap('confirm', 'more-drawing-tools', 'toolLine')
  await expect(page.getByText('Paint walls and rivers')).toBeVisible()
  await fingers.dragCells({ x: 2, y: 0 }, { x: 2, y: 1 })
  await expect(web.id('best')).toHaveText('7')
  await expect(web.id('design-obvious')).toBeVisible()
  await expectFitForPhone(page)
  await fingers.tap('map-settings')
  await page.getByLabel('Name').fill('Wall')
  await expectFitForPhone(page)
  await fingers.tap('confirm')

  // The tab is closed, and the site opened in a new one.
  await page.goto('about:blank')
  await web.visit(site)
  await fingers.tap(page.locator('.my-maps .card', { hasText: 'Wall' }))
  await fingers.tap('mode-manual')
  await fingers.drive('RRFRRRUU')
  await expect(web.id('verdict')).toContainText('1 over the optimum')
  await expect(web.id('reason')).toContainText('B is 1 cheaper')
  await expectFitForPhone(page)
  await fingers.tap('whole-routes', 'more-steps', 'race')
  await expect(web.id('board')).toHaveCount(2)
  await expectFitForPhone(page)

  await fingers.tap('home', 'newPack')
  await fingers.tap(page.getByRole('dialog').locator('.card', { hasText: 'Wall' }))
  await fingers.tap('confirm')
  await expect(web.id('map-1')).toContainText('Wall')
  await expectFitForPhone(page)
  await fingers.tap('more', 'share')
  await expect(web.id('readiness')).toContainText('ready to play')
  await fingers.tap('share-link')
  await expect(web.id('notice').last()).toContainText('Copied a link')
  const link = await web.electron.evaluate(({ clipboard }) => clipboard.readText())

  // Another port is another site, which has nothing of this one's.
  await web.visit(link.replace(site, (await host(folder.root)).address))
  await web.becomePhone(PHONE_ON_ITS_SIDE)
  await fingers.tap('map-1')
  await expect(web.id('title')).toHaveText('Wall')
  await expect(web.id('best')).toHaveText('7')
  await expect(web.id('cost')).toHaveText('0')
  expect(web.errors.splice(0).filter((error) => !REFUSED_STYLE.test(error))).toEqual([])
})

test('Share shows no answer, warns of a map with no route, and gives files to the share sheet', async ({
  folder,
  browse,
}) => {
  tankwar('page', folder.write('ford.tank', 'name: Ford\nT.X'), '--out', folder.path('ford.html'))
  const web = await browse(folder.path('ford.html'), { phone: PHONE })
  const { page, fingers } = web
  await fingers.tap('mode-auto', 'confirm', 'more', 'share', 'share-picture')
  await expect(button(web, 'Map only')).toHaveAttribute('aria-pressed', 'true')
  await fingers.tap(button(web, 'Close'), 'mode-edit', 'brushRock')
  await fingers.tapCell(1, 0)

  const sheetEndsWith = (fault: string | null) =>
    page.evaluate((name) => {
      navigator.canShare = () => true
      navigator.share = async (data) => {
        if (name) throw new DOMException('', name)
        Object.assign(window, { shared: await data?.files?.[0].text() })
      }
    }, fault)
  const notice = web.id('notice').last()
  await sheetEndsWith(null)
  await fingers.tap('more', 'share')
  await expect(web.id('readiness')).toContainText('no route')
  await fingers.tap('share-file')
  await expect(notice).toContainText(/Ford.*\.tank\.txt went to the app/)
  expect(await page.evaluate('shared')).toContain('name: Ford')

  await sheetEndsWith('AbortError')
  await fingers.tap('more', 'share', 'share-page')
  await expect(notice).toContainText('Ford.html was not sent')
  expect(await web.download(() => fingers.tap(button(web, 'Download it')))).toMatch(/Ford\.html$/)

  await sheetEndsWith('NotAllowedError')
  expect(await web.download(() => fingers.tap('more', 'share', 'share-file'))).toMatch(/\.tank$/)
})
