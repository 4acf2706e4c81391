import type { Page } from '@playwright/test'
import { expect } from './fixtures'
import { expectFitForPhone } from './touch'
import { PHONE, tankwar, test } from './web-page'

declare global {
  var renders: number
}

interface Fiber {
  tag: number
  flags: number
  child: Fiber | null
  sibling: Fiber | null
  alternate: Fiber | null
}

/** Counts the components that render, through the hook that React offers its developer tools. */
function countRenders(page: Page) {
  return page.addInitScript(() => {
    const [COMPONENT_TAGS, PERFORMED_WORK] = [[0, 1, 11, 15], 1]
    const count = (fiber: Fiber) => {
      if (COMPONENT_TAGS.includes(fiber.tag) && fiber.flags & PERFORMED_WORK) renders++
      if (fiber.child !== fiber.alternate?.child)
        for (let child = fiber.child; child; child = child.sibling) count(child)
    }
    const onCommitFiberRoot = (_id: number, root: { current: Fiber }) => count(root.current)
    const hook = { supportsFiber: true, inject: () => 1, onCommitFiberRoot }
    Object.assign(globalThis, { renders: 0, __REACT_DEVTOOLS_GLOBAL_HOOK__: hook })
  })
}

test('a key renders only the few components that show what it changed', async ({ folder, browse }) => {
  tankwar('page', folder.map('yard.tank', 'T.../..../...X'), '--out', folder.path('yard.html'))
  const web = await browse(folder.path('yard.html'))
  await countRenders(web.page)
  await web.visit(folder.path('yard.html'))
  await expect(web.id('best')).toHaveText('7')
  let cost = 0
  const rendersOf = async (key: string) => {
    await web.page.evaluate(() => (globalThis.renders = 0))
    await web.page.keyboard.press(key)
    await expect(web.id('cost')).toHaveText(String(++cost))
    await web.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
    return web.page.evaluate(() => renders)
  }
  // The first action also enables Undo and the review.
  await rendersOf('ArrowRight')
  await rendersOf('ArrowRight')
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Space']) {
    const count = await rendersOf(key)
    expect(count).toBeGreaterThan(0)
    expect(count).toBeLessThanOrEqual(12)
  }
})

test('a route is dragged from the tank, shortened and driven', async ({ launch, folder }) => {
  const app = await launch({ file: folder.map('walls.tank', 'T.B./..../...X') })
  await app.hover([0, 0])
  await app.page.mouse.down()
  for (const cell of [
    [2, 0],
    [3, 0],
    [3, 1],
    [3, 0],
    [2, 0],
    [2, 1],
  ] satisfies [number, number][])
    await app.hover(cell)
  await expect(app.id('cost')).toHaveText('0')
  await app.page.mouse.up()
  await expect(app.id('cost')).toHaveText('6')
  expect(await app.copied()).toBe('RMFMDM')

  await app.drag([2, 1], [3, 2])
  await expect(app.id('verdict')).toContainText('2 over the optimum')
})

test('a finger sketches a route, a second finger calls it off, and free turns are told', async ({
  folder,
  browse,
}) => {
  const map = folder.map('free.tank', 'turns: free/ammo: 2/T..X/..../...X')
  tankwar('page', map, '--out', folder.path('free.html'))
  const web = await browse(folder.path('free.html'), { phone: PHONE })
  await expect(web.id('free-turns')).toHaveText('TurnsFree')
  await expectFitForPhone(web.page)
  const at = await web.fingers.cells()
  await web.fingers.touch([at(0, 0)], [at(0, 1)], [at(0, 1), at(2, 2)])
  // An unsteady finger strays a little into the next row.
  await web.fingers.touch([at(0, 0)], [at(1, 0.6)], [at(2, 0)])
  await expect(web.id('announcement')).toHaveText('At 2, 0. Cost 2.')
  // A flick that stays on the tank is a swipe.
  await web.fingers.touch([at(2, 0)], [at(2.2, 0)], [at(2.4, 0)])
  await expect(web.id('stars')).toHaveText('1')
})

test('a hint that fails says so, and can be asked for again', async ({ folder, browse }) => {
  tankwar('page', folder.map('yard.tank', 'T..X'), '--out', folder.path('yard.html'))
  const web = await browse(folder.path('yard.html'))
  await expect(web.id('best')).toHaveText('4')
  await web.page.evaluate(() => {
    const working = globalThis.tankwar
    const call: typeof working.call = async (name, request) => {
      if (name !== 'hint') return working.call(name, request)
      globalThis.tankwar = working
      return { ok: false, error: { code: 'internal', detail: 'the worker died' } }
    }
    globalThis.tankwar = { ...working, call }
  })
  // Off the best route, a hint needs a search of its own.
  await web.id('steerDown').click()
  await web.id('hint').click()
  await expect(web.id('notice')).toContainText('the worker died')
  await web.id('notice-action').click()
  await expect(web.id('hint-text')).toContainText('right')
})
