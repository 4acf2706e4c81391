import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { linkTo } from '../../core/documents/link'
import { GRADES } from '../../core/map/grades'
import { MAX_SEED } from '../../core/seed'
import { bundle } from '../bundle'
import { test as base, expect } from '../fixtures'
import { host } from '../static-host'
import { tankwar } from '../web-page'
import { BROWSERS, type Browser } from './browser'
import { puzzleText } from './puzzles'

const MAPS = 'tankwar 1\nname: </script> Ford\nfacing: right\nammo: 1\n\nTBX.X\n'
const HOMEWORK = `tankwar pack 1\nname: Week 3\nhomework: yes\n\n${MAPS}`

interface Place {
  isFramed?: boolean
  isSecure?: boolean
  folderAt(this: void, server: string, root: string): string
}

const PLACES: Record<string, Place> = {
  'a file': { folderAt: (_server, root) => pathToFileURL(root).href },
  'a loopback server': { isSecure: true, folderAt: (server) => `http://${server}` },
  // The test's server is the browser's proxy, so this name is never looked up.
  'an insecure origin': { isSecure: false, folderAt: () => 'http://tankwar.test' },
  'a sandboxed frame': { isFramed: true, folderAt: (server) => `http://${server}` },
}

const served = base.extend<{ server: string }>({
  server: async ({ folder }, provide) => {
    const server = createServer(({ url = '' }, response) => {
      const path = folder.path(basename(url))
      if (!path.endsWith('.html') || !existsSync(path)) response.writeHead(404).end()
      else response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(path))
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    await provide(`127.0.0.1:${(server.address() as AddressInfo).port}`)
    server.close().closeAllConnections()
  },
})

const id = (testId: string) => `[data-testid="${testId}"]`

function expectText(browser: Browser, selector: string) {
  const all = `[...document.querySelectorAll(${JSON.stringify(selector)})]`
  return expect.poll(
    () => browser.evaluate<string>(`${all}.map((each) => each.textContent).join()`),
    selector,
  )
}

async function playMap(browser: Browser): Promise<void> {
  await expectText(browser, id('title')).toBe('</script> Ford')
  await expectText(browser, id('best')).toBe('5')
  await browser.click(id('steerUp'))
  // A narrow window has the hint in the pad's menu.
  if (await browser.evaluate(`document.querySelector('${id('run-menu')}') !== null`))
    await browser.click(id('run-menu'))
  await browser.click(id('hint'))
  await expectText(browser, id('hint-text')).toContain('Hint')
  await browser.drive('RFRRRR')
  await expectText(browser, id('verdict')).toContain('2 over the optimum')
  // The medal and the review's words come a moment later, and move the buttons down.
  await expectText(browser, id('celebration')).toBe('Bronze medal')
  await expectText(browser, '.panel').toContain('the red +2')
  for (const button of ['more-steps', 'share-result', 'copy-result']) await browser.click(id(button))
  // A browser may withhold the clipboard, and then the text is shown instead.
  await expectText(browser, `${id('notice')}, textarea`).toMatch(/Copied your result|optimum 5/)
}

/** Answers with the text of the hand-in. */
async function doHomework(browser: Browser): Promise<string> {
  await browser.type('.who label:nth-of-type(1) input', '2031')
  await browser.type('.who label:nth-of-type(2) input', 'Student A')
  await browser.click(id('confirm'))
  await browser.click(id('continue'))
  await expectText(browser, id('best')).toBe('5')
  await browser.drive('FRRRR')
  await browser.click(id('all-levels'))
  await expectText(browser, id('done')).toBe('1 / 1')
  // WebDriver cannot answer a browser's own dialog, so the file is taken where the page hands it over.
  await browser.evaluate(`void (URL.createObjectURL = (file) => (window.handedOver = file, '#'),
    HTMLAnchorElement.prototype.click = () => {})`)
  await browser.click(id('handIn'))
  await expectText(browser, id('notice')).toContain('went to your downloads')
  expect(await browser.evaluate('handedOver.size')).toBeGreaterThan(0)
  return browser.evaluate('handedOver.text()')
}

for (const [name, start] of Object.entries(BROWSERS)) {
  const test = served.extend<{ real: Browser }>({
    real: async ({ server }, provide) => {
      const browser = await start(server)
      await provide(browser)
      await browser.close()
    },
  })

  test.describe(name, () => {
    for (const [where, { folderAt, isFramed, isSecure }] of Object.entries(PLACES)) {
      test(`plays a map, a link and a homework from ${where}`, async ({ folder, server, real: browser }) => {
        tankwar('page', folder.write('map.tank', MAPS), '--out', folder.path('map.html'))
        tankwar('page', folder.write('week.tanks', HOMEWORK), '--out', folder.path('week.html'))
        async function open(page: string): Promise<void> {
          folder.write(
            'course.html',
            `<iframe sandbox="allow-scripts" src="${page}" width="1100" height="640"></iframe>`,
          )
          await browser.visit('about:blank')
          await browser.visit(`${folderAt(server, folder.root)}/${isFramed ? 'course.html' : page}`)
          if (!isFramed) return
          await browser.enterFrame()
          await expectText(browser, id('notice')).toContain('keep nothing')
        }

        await open('map.html')
        if (isSecure !== undefined) expect(await browser.evaluate('isSecureContext')).toBe(isSecure)
        await playMap(browser)

        await open(linkTo('map.html', 'name: Linked 链接\nT.X'))
        await expectText(browser, id('title')).toBe('Linked 链接')
        await expectText(browser, id('best')).toBe('3')
        await browser.click(id('home'))
        // My maps is listed a moment later, and moves the levels down.
        if (!isFramed) await expectText(browser, '.my-maps .card').toContain('Linked')
        await browser.click(id('level-open-fire'))
        await expectText(browser, id('title')).toBe('Open fire')
        if (!isFramed) {
          await browser.evaluate('history.go(-2)')
          await expectText(browser, id('title')).toBe('Linked 链接')
        }

        await open('week.html')
        const handIn = folder.write('hand-in.tanks', await doHomework(browser))
        expect(tankwar('grade', folder.path('week.tanks'), handIn)).toMatch(/2031.*Student A.*100/)
        if (isFramed) return
        await open('week.html')
        await browser.click(id('known-student'))
        await expectText(browser, id('done')).toBe('1 / 1')
      })
    }

    test('takes a newer site, and starts it with its server stopped', async ({ folder, real: browser }) => {
      const publish = (title: string) =>
        tankwar('page', folder.write('map.tank', `name: ${title}\nT.X`), '--site', folder.root)
      const site = await host(folder.root)
      async function expectStartOn(title: string, query = ''): Promise<void> {
        await browser.visit('about:blank')
        await browser.visit(site.address + query)
        await expectText(browser, id('title')).toBe(title)
        await expectText(browser, id('best')).toBe('3')
      }
      publish('First')
      // This one comes before the service worker, and a browser may reuse it for as long as the host allows.
      await expectStartOn('First', '?first')
      expect(await browser.evaluate('document.body.innerText')).not.toContain('too old')
      await browser.evaluate('navigator.serviceWorker.ready.then(() => true)')
      await expectStartOn('First')
      publish('Second')
      await expectStartOn('Second')
      site.stop()
      await expectStartOn('Second')
    })

    test('composes the same puzzles as Node.js', async ({ real: browser }) => {
      console.log(name, browser.version)
      await browser.visit('about:blank')
      await browser.evaluate(
        `void (window.puzzles = (() => { ${await bundle('e2e/browsers/puzzles.ts', 'built')}; return built })())`,
      )
      for (const grade of GRADES) {
        for (const choice of [{ seed: grade }, { seed: MAX_SEED - grade }, { seed: grade, isBattle: true }]) {
          const commission = { grade, ...choice }
          expect(await browser.evaluate(`puzzles.puzzleText(${JSON.stringify(commission)})`)).toBe(
            puzzleText(commission),
          )
        }
      }
    })
  })
}
