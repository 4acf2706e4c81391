import { parseMap } from '../core/formats/parse'
import { formatMap, rowsOf } from '../core/formats/write'
import { seededRandom } from '../core/random'
import { valueOf } from '../core/testing/maps'
import { mixedMap, textOf } from './bench/maps'
import type { App } from './app'
import { writeClass } from './class-files'
import { expect, test } from './fixtures'

const STEPS = Number(process.env.MONKEY_STEPS ?? 200)
const SEED = Number(process.env.MONKEY_SEED ?? 1)

const KEYS = [
  'ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight ArrowUp w a s d Space Enter Escape Delete Tab Home End',
  'b l r f e i h v t m p 0 1 2 3 4 5 6 = - Mod+z Mod+z Mod+y Mod+a Mod+c Mod+x Mod+v Mod+0 Mod+s',
].flatMap((keys) => keys.split(' '))

/** `elsewhere` takes the app to another document or screen. */
async function monkey(app: App, steps: number, elsewhere: readonly (() => Promise<unknown>)[]) {
  test.setTimeout(60_000 + 400 * steps)
  const random = seededRandom(SEED)
  const { page } = app
  await app.resize(1024, 490)
  await app.main(({ dialog, shell }) => {
    Object.assign(dialog, { showMessageBox: async () => ({ response: 1 }) })
    Object.assign(shell, { trashItem: async () => {}, openPath: async () => '', showItemInFolder: () => {} })
  })
  const anywhere = () => [random.below(1024), random.below(490)] as const
  const clickControl = async () => {
    // A screen that is loaded on demand is blank for a moment.
    await page.locator('.header').waitFor()
    const boxes = await page.evaluate(() =>
      [
        ...(document.querySelector('dialog') ?? document).querySelectorAll(
          'button:enabled, [role=option], input',
        ),
      ].map((control) => control.getBoundingClientRect().toJSON() as DOMRect),
    )
    const { x, y, width, height } = random.pick(boxes)
    await page.mouse.click(x + width / 2, y + height / 2)
  }
  const drag = async () => {
    const button = random.pick(['left', 'left', 'left', 'right', 'middle'] as const)
    await page.mouse.move(...anywhere())
    await page.mouse.down({ button })
    await page.mouse.move(...anywhere(), { steps: 2 })
    if (random.chance(20)) await app.press(random.pick(KEYS))
    await page.mouse.up({ button })
  }

  for (let step = 0; step < steps; step++) {
    const roll = random.below(100)
    if (roll < 40) await app.press(random.pick(KEYS))
    else if (roll < 70) await clickControl()
    else if (roll < 83) await drag()
    else if (roll < 86) await page.mouse.wheel(0, random.between(-600, 600))
    else if (roll < 92) await app.press(`Mod+${random.between(1, 3)}`)
    else await random.pick(elsewhere)()
    expect(app.errors, `step ${step}`).toEqual([])
  }
}

function openFile(app: App, path: string) {
  return app.main(({ app: host }, file) => host.emit('open-file', { preventDefault() {} }, file), path)
}

test('random clicks, keys, mode switches and file opens break no map', async ({ launch, folder }) => {
  const contents = [
    textOf(mixedMap(12)),
    textOf({ ...mixedMap(90), ammo: 6 }),
    'ammo: 1\nrun: FRM\nTBX',
    'exercise: yes\nT.\n.X',
    'T,,R\n,,R\nR,R,X',
    '1 2\nYT\n2 1\nY\nT\n',
    'X.B.X\n.RT..\nX..SX',
    'T..',
    'TQX',
  ]
  const files = contents.map((content, index) => folder.write(`${index}.tank`, content))
  const app = await launch({ file: files[0] })
  await monkey(
    app,
    STEPS,
    files.map((file) => () => openFile(app, file)),
  )

  await openFile(app, folder.map('end.tank', 'T.X'))
  await expect(app.id('title')).toHaveText('end.tank')
  await app.id('mode-edit').click()
  await app.drag([1, 0])
  const shown = await app.copied()
  await app.menu('saveAs', folder.path('last.tank'))
  await expect(app.id('notice').filter({ hasText: 'last.tank' })).toBeVisible()
  const saved = valueOf(parseMap(folder.read('last.tank')))
  expect([rowsOf(saved.draft).join('/'), formatMap(saved)]).toEqual([shown, folder.read('last.tank')])
})

test('nor do they break My maps, a pack, a homework, a class, the checker or an import', async ({
  launch,
  folder,
}) => {
  const { homework, zip, roster } = writeClass(folder)
  const files = [
    homework,
    folder.write('profile/maps/pack.tanks', 'tankwar pack 1\n\ntankwar 1\nT.X\n\ntankwar 1\nXTBX'),
    folder.write('profile/maps/bad.tank', 'T.\nQX'),
    folder.write('maze.txt', '1 1 1 1\n2 0 0 3\n1 1 1 1\n'),
  ]
  const app = await launch()
  const enter = async (id: 'classroom' | 'checkProgram' | 'newPack') => {
    await app.press('Escape')
    await app.main(
      ({ BrowserWindow }, command) => BrowserWindow.getAllWindows()[0].webContents.send('command', command),
      id,
    )
  }
  await monkey(app, STEPS, [
    ...files.map((file) => () => openFile(app, file)),
    () => enter('newPack'),
    () => enter('checkProgram'),
    () => enter('classroom').then(() => app.drop(zip, roster, homework)),
  ])
  await openFile(app, folder.map('end.tank', 'T.X'))
  await expect(app.id('best')).toHaveText('3')
})
