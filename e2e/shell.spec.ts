import type { Worker } from 'node:worker_threads'
import { FEATURES, type CallName } from '../services/contract'
import { DESKTOP_FEATURES } from '../services/contract/desktop'
import { hardAmmoMap, textOf } from './bench/maps'
import { expect, test } from './fixtures'

test('the page is sandboxed, and can neither leave, open windows, run inline code nor get permissions', async ({
  launch,
}) => {
  const app = await launch()
  expect(app.page.url()).toBe('tankwar://app/index.html')
  const found = await app.page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'document.body.dataset.ran = "yes"' }),
    )
    return {
      node: 'require' in window || 'process' in window,
      inline: document.body.dataset.ran ?? 'no',
      popup: window.open('tankwar://app/index.html'),
      fetched: await fetch('tankwar://app/index.html').then(
        () => true,
        () => false,
      ),
      notifications: await Notification.requestPermission(),
    }
  })
  expect(found).toEqual({ node: false, inline: 'no', popup: null, fetched: false, notifications: 'denied' })
  expect(app.errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual([])

  const refused = app.main(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return new Promise((resolve) => {
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
      void webContents.executeJavaScript('location.href = "tankwar://app/other.html"')
    })
  })
  expect(await refused).toBe(true)
})

test('a malformed payload, or a call from another window, gets an error and harms nothing', async ({
  open,
}) => {
  const app = await open('T.X')
  await app.drag([1, 0])
  const codes = await app.page.evaluate(
    async (names) => {
      const { tankwar } = window
      const level = {
        width: 2,
        height: 1,
        tiles: Uint8Array.of(0, 0),
        tank: { x: 0, y: 0 },
        stars: [{ x: 1, y: 0 }],
        facing: 'up',
        ammo: null,
        turns: 'paid',
      }
      const solve = (flawed: object) =>
        tankwar.call('solve', {
          id: crypto.randomUUID(),
          base: null,
          from: 0,
          level: { ...level, ...flawed },
        })
      const answers = await Promise.all([
        ...names.map((name) => tankwar.call(name, -0.5)),
        ...[{ width: 3 }, { tiles: Uint8Array.of(0, 9) }, { stars: [{ x: 2, y: 0 }] }].map(solve),
        tankwar.call('review', { level, actions: 'RMQ' }),
        tankwar.call('dropRecovery', '../settings'),
        tankwar.call('open', { from: 'drop', dropped: ['map.tank'], shown: null }),
      ])
      return [...new Set(answers.map((answer) => answer.ok || answer.error.code))]
    },
    Object.values({ ...FEATURES, ...DESKTOP_FEATURES }).flatMap(Object.keys) as CallName[],
  )
  expect(codes).toEqual(['bad-payload'])

  const stranger = await app.main(async ({ app: host, BrowserWindow }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${host.getAppPath()}/out/preload/preload.cjs` },
    })
    await other.loadURL('about:blank')
    const answer: unknown = await other.webContents.executeJavaScript('tankwar.call("library", null)')
    other.destroy()
    return answer
  })
  expect(stranger).toMatchObject({ error: { code: 'bad-sender' } })
  await expect(app.id('best')).toHaveText('4')
  expect(await app.copied()).toBe('TBX')
})

test('a name that is markup stays text everywhere', async ({ launch, folder }) => {
  const markup = '<img src=x onerror=alert(1)><b>{{title}}&amp;'
  const file = folder.write(
    'class/run.tank',
    `name: ${markup}\nauthor: ${markup}\nnote: ${markup}\nrun: RM\nT.X`,
  )
  let app = await launch({ file: folder.write('map.txt', `${markup}\nT.X`) })
  const staysText = async (testId: string) => {
    await expect(app.id(testId)).toContainText(markup.slice(0, 40))
    await expect(app.page.locator('img, b')).toHaveCount(0)
  }
  await staysText('notice')
  await staysText('title')

  await app.menu('grade', folder.path('class'))
  await staysText('marks')
  await app.menu('open', file)
  await staysText('lesson')
  await app.menu('home')
  await staysText('continue')

  await app.id('new-map').click()
  await app.id('confirm').click()
  await app.page.getByLabel('Name').fill(markup)
  await expect.poll(() => app.title()).toBe(`● ${markup} – Tank War`)
  await app.menu('saveAs', null)
  await expect
    .poll(async () => (await app.dialogsSeen()).at(-1))
    .toBe(`save ${folder.path('profile/maps/img src=x onerror=alert(1) b {{title}}&amp;.tank')}`)
  await expect.poll(() => folder.recoveries()).toHaveLength(1)
  await app.kill()
  app = await launch()
  await staysText('recovery')
})

test('a worker that dies in mid-search is replaced, and a page that dies comes back with the map', async ({
  open,
  folder,
}) => {
  const app = await open('T.X')
  await expect(app.id('best')).toHaveText('3')
  await app.main(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const original = Object.getOwnPropertyDescriptor(prototype, 'postMessage') ?? {}
    prototype.postMessage = function (this: Worker) {
      Object.defineProperty(prototype, 'postMessage', original)
      dialogs.seen.push('killed')
      void this.terminate()
    }
  })
  await app.drag([1, 0])
  await expect(app.id('best')).toHaveText('4')
  expect(await app.dialogsSeen()).toEqual(['killed'])

  await expect.poll(() => folder.recoveries().join()).toContain('TBX')
  await app.main(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
  })
  // Playwright does not follow a page into its new process.
  const best = 'document.querySelector("[data-testid=best]")?.textContent'
  await expect
    .poll(() =>
      app.main(
        ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
        best,
      ),
    )
    .toBe('4')
  await app.menu('save')
  await expect.poll(() => folder.read('map.tank')).toContain('TBX')
})

test('a long search shows progress, lets the player drive, stops on request, and gives way to another file', async ({
  launch,
  folder,
}) => {
  const app = await launch({ file: folder.write('hard.tank', textOf(hardAmmoMap())) })
  await app.id('mode-manual').click()
  await app.drive('FF')
  await expect(app.id('cost')).toHaveText('2')
  await expect(app.id('busy')).toContainText(/Searching: [\d,]+ states/)
  await expect(app.id('best')).toHaveText('…')
  await app.page.getByRole('button', { name: 'Stop' }).click()
  await app.page.getByRole('button', { name: 'Search again' }).click()
  await app.menu('open', folder.map('small.tank', 'TBX'), "Don't save")
  await expect(app.id('best')).toHaveText('4')
})
