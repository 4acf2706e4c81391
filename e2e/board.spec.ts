import { LANDSCAPES } from '../core/figure/art/landscapes'
import { rgbOf } from '../core/figure/inks'
import type { App } from './app'
import { mixedMap, textOf } from './bench/maps'
import { expect, test } from './fixtures'

/** A digest of the terrain's pixels, once the frames under way are drawn. */
function terrainOf(app: App, part = 'board') {
  return app
    .id(part)
    .locator('canvas')
    .first()
    .evaluate(async (canvas: HTMLCanvasElement) => {
      const isBlank = () => canvas.toDataURL() === (canvas.cloneNode() as HTMLCanvasElement).toDataURL()
      for (let frame = 0; frame < 3 || isBlank(); frame++) await new Promise(requestAnimationFrame)
      return Array.from(canvas.toDataURL()).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0)
    })
}

for (const [side, ratio] of [
  [14, 1.25],
  [900, 1],
]) {
  test(`a ${side}×${side} board redrawn in part is the same as one drawn whole`, async ({
    launch,
    folder,
  }) => {
    const file = folder.write('map.tank', textOf(mixedMap(side)))
    const app = await launch({ file, args: [`--force-device-scale-factor=${ratio}`] })
    await app.id('mode-edit').click()
    await app.id('zoomFit').click()
    await expect(app.id('best')).toHaveText(/\d/)
    const untouched = await terrainOf(app)
    await app.press('3')
    for (const row of [5, 6, 8]) await app.drag([2, row], [side - 3, row])
    await app.drag([4, 6], [9, 6], 'right')
    const patched = await terrainOf(app)
    expect(patched).not.toBe(untouched)
    // A change of view draws everything afresh.
    await app.id('zoomIn').click()
    expect(await terrainOf(app)).not.toBe(patched)
    await app.id('zoomFit').click()
    expect(await terrainOf(app)).toBe(patched)
  })
}

test('the board is drawn again when the graphics process dies', async ({ launch, folder }) => {
  const app = await launch({
    file: folder.map('map.tank', 'TBS/R.X'),
    args: ['--force-device-scale-factor=1.25'],
  })
  await expect(app.id('best')).toHaveText(/\d/)
  const before = await terrainOf(app)
  const restored = app.page.evaluate(
    () => new Promise((resolve) => addEventListener('contextrestored', () => resolve(true), true)),
  )
  await app.main(({ app: host }) => {
    for (const { type, pid } of host.getAppMetrics()) if (type === 'GPU') process.kill(pid, 'SIGKILL')
  })
  await restored
  await expect.poll(() => terrainOf(app)).toBe(before)
})

test('two fingers and the hand pan, a pinch zooms by its size and a wheel zooms, in the editor and in play', async ({
  open,
  folder,
}) => {
  const app = await open(`T${`${'.'.repeat(99)}/.`.repeat(99)}${'.'.repeat(98)}X`)
  const session = await app.page.context().newCDPSession(app.page)
  const [x, y] = [400, 300]
  const wheel = (deltaX: number, deltaY: number, modifiers = 0) =>
    session.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX, deltaY, modifiers })
  const scale = async () => (await app.view()).scale

  for (const mode of ['edit', 'manual']) {
    await app.id(`mode-${mode}`).click()
    await app.press('Mod+0')
    const fitted = await scale()
    for (let step = 0; step < 4; step++) await wheel(0, -25 * Math.log(4), 2)
    // A cell is a whole number of pixels.
    await expect.poll(scale).toBe(Math.floor(4 * fitted))

    const before = await app.view()
    // Sent without waiting, as a trackpad sends them.
    await Promise.all([wheel(0, 4), wheel(2, 12), wheel(0, 60), wheel(-1, 4)])
    await expect.poll(() => app.view()).toEqual({ ...before, x: before.x - 1, y: before.y - 80 })
    await expect.poll(() => wheel(0, -120).then(scale), { intervals: [300] }).toBeGreaterThan(before.scale)
  }

  // The hand, or a second finger, pans and paints nothing.
  await app.edit(folder.map('small.tank', `T${`${'.'.repeat(29)}/.`.repeat(29)}${'.'.repeat(28)}X`))
  await app.press('+ + + + g')
  const before = await app.view()
  await app.page.mouse.move(400, 300)
  await app.page.mouse.down()
  await app.page.mouse.move(430, 320)
  await app.page.mouse.up()
  await expect.poll(() => app.view()).toEqual({ ...before, x: before.x + 30, y: before.y + 20 })

  await app.press('b')
  await expect(app.id('toolHand')).toHaveAttribute('aria-pressed', 'false')
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...places: number[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map((x, id) => ({ x, y: 300, id })),
    })
  await touch('touchStart', 350)
  await touch('touchStart', 350, 450)
  await touch('touchMove', 300, 500)
  await touch('touchEnd')
  await expect.poll(async () => Math.round((await app.view()).scale / before.scale)).toBe(2)
  await expect(app.id('undo')).toBeDisabled()
})

/** The colour of the frame, which is each landscape's own. */
async function frameColour(app: App) {
  await terrainOf(app)
  return app.id('board').evaluate((board) => {
    const [x, y, scale] = String(board.dataset.view).split(' ').map(Number)
    const pixel = board
      .querySelector('canvas')
      ?.getContext('2d')
      ?.getImageData((x + scale) * devicePixelRatio, (y - 2) * devicePixelRatio, 1, 1)
    return Array.from(pixel?.data.slice(0, 3) ?? [])
  })
}

test('a level keeps its chapter’s landscape when painted, tracks follow undo, and the minimap the walls that are shot', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  await app.id('chapter-doors').click()
  await app.id('level-crossroads').click()
  await expect(app.id('cost')).toHaveText('0')
  const desert = rgbOf(LANDSCAPES[1].frame)
  expect(await frameColour(app)).toEqual(desert)

  const untouched = await terrainOf(app)
  await app.drive('RR')
  await expect.poll(() => terrainOf(app)).not.toBe(untouched)
  const oneMove = await terrainOf(app)
  await app.drive('R')
  await expect.poll(() => terrainOf(app)).not.toBe(oneMove)
  await app.press('z')
  await expect.poll(() => terrainOf(app)).toBe(oneMove)

  await app.id('mode-edit').click()
  await app.drag([0, 4], [3, 4])
  await expect(app.id('undo')).toBeEnabled()
  expect(await frameColour(app)).toEqual(desert)

  await app.open(folder.map('walls.tank', 'facing: right//TBBBBBBBBBBX'), "Don't save")
  await expect(app.id('cost')).toHaveText('0')
  await app.menu('zoomIn')
  const whole = await terrainOf(app, 'minimap')
  await app.drive('FF')
  await expect.poll(() => terrainOf(app, 'minimap')).not.toBe(whole)
  await app.id('restart').click()
  await expect.poll(() => terrainOf(app, 'minimap')).toBe(whole)

  // A click on the middle of the minimap brings the middle of the board to the middle of the view.
  await app.id('minimap').click()
  const [{ x, scale }, room] = [await app.view(), await app.id('board').boundingBox()]
  const middleColumn = ((room?.x ?? 0) + (room?.width ?? 0) / 2 - x) / scale
  expect(Math.abs(middleColumn - 6)).toBeLessThan(0.2)
})
