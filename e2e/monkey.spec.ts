import { parseMap } from '../core/formats/parse'
import { formatMap, rowsOf } from '../core/formats/write'
import { seededRandom } from '../core/random'
import { valueOf } from '../core/testing/maps'
import { mixedMap, textOf } from './bench/maps'
import { expect, test } from './fixtures'

const STEPS = Number(process.env.MONKEY_STEPS ?? 250)
const SEED = Number(process.env.MONKEY_SEED ?? 1)

const KEYS = [
  'ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight ArrowUp w a s d Space Enter Escape Delete Tab Home End',
  'b l r f e i h v t m p 0 1 2 3 4 5 6 = - Mod+z Mod+z Mod+y Mod+a Mod+c Mod+x Mod+v Mod+0 Mod+s',
].flatMap((keys) => keys.split(' '))

test('random clicks, keys, mode switches and file opens break nothing', async ({ launch, folder }) => {
  test.setTimeout(60_000 + 400 * STEPS)
  const random = seededRandom(SEED)
  const contents = [
    textOf(mixedMap(12)),
    textOf({ ...mixedMap(90), ammo: 6 }),
    'ammo: 1\nrun: FRM\nTBX',
    'exercise: yes\nT.\n.X',
    'T,,R\n,,R\nR,R,X',
    '1 2\nYT\n2 1\nY\nT\n',
    'T..',
    'TQX',
  ]
  const files = contents.map((content, index) => folder.write(`${index}.tank`, content))
  const app = await launch({ file: files[0] })
  const { page } = app
  await app.resize(1024, 490)
  await app.main(({ dialog }) => {
    Object.assign(dialog, { showMessageBox: async () => ({ response: 1 }) })
  })
  const anywhere = () => [random.below(1024), random.below(640)] as const
  const openFile = (path: string) =>
    app.main(({ app: host }, file) => host.emit('open-file', { preventDefault() {} }, file), path)
  const clickControl = async () => {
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

  for (let step = 0; step < STEPS; step++) {
    const roll = random.below(100)
    if (roll < 45) await app.press(random.pick(KEYS))
    else if (roll < 68) await clickControl()
    else if (roll < 85) await drag()
    else if (roll < 88) await page.mouse.wheel(0, random.between(-600, 600))
    else if (roll < 96) await app.press(`Escape Mod+${random.between(1, 3)}`)
    else await openFile(random.pick(files))
    expect(app.errors, `step ${step}`).toEqual([])
  }

  await app.press('Escape Escape')
  if (!(await app.id('mode-edit').isVisible())) await openFile(files[0])
  await app.id('mode-edit').click()
  await app.press('Escape')
  const shown = await app.copied()
  await app.menu('saveAs', folder.path('last.tank'))
  await expect(app.id('notice').filter({ hasText: 'last.tank' })).toBeVisible()
  const saved = valueOf(parseMap(folder.read('last.tank')))
  expect([rowsOf(saved.draft).join('/'), formatMap(saved)]).toEqual([shown, folder.read('last.tank')])
})
