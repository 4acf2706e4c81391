import { expect, test } from 'vitest'
import { openingIn } from './placement'

const screen = (width: number, height: number) => ({ x: 0, y: 0, width, height })

test('a first window leaves room for its title bar', () => {
  expect(openingIn(screen(1920, 1080), null)).toEqual({
    bounds: { width: 1280, height: 860, minWidth: 1024, minHeight: 540 },
    maximized: false,
  })
  expect(openingIn(screen(1366, 768), null).bounds.height).toBe(720)
})

test('a low screen is filled, and the least size does not push the window off it', () => {
  expect(openingIn(screen(1024, 540), null)).toMatchObject({ bounds: { minHeight: 492 }, maximized: true })
})

test('a window last seen on another screen comes back onto this one', () => {
  const placement = { x: 2500, y: -300, width: 1600, height: 700, maximized: false }
  expect(openingIn(screen(1366, 768), placement).bounds).toMatchObject({
    x: 0,
    y: 0,
    width: 1366,
    height: 700,
  })
})
