import { expect, test } from 'vitest'
import { scaleFor } from './CardGrid'

test('cards grow only as far as they stay in view, with the tools at their foot', () => {
  expect([0, 40].map((footHeight) => scaleFor(1, 336, 310, footHeight))).toEqual([2, 1.5])
  expect(scaleFor(30, 336, 310, 0)).toBe(1)
})
