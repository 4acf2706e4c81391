import { expect, test } from 'vitest'
import { labelsOf } from './labels'

test('labels stay inside their cell and apart, at every zoom and amount', () => {
  for (let scale = 20; scale < 200; scale += 3)
    for (const amount of [1, 99, 1234, 99_999, 9_999_999]) {
      const labels = labelsOf(scale, amount, { hp: -amount, level: amount % 1000 })
      const isInside = labels.every((a) => a.x >= 0 && a.x + a.width <= scale && a.y + a.height <= scale)
      const overlap = labels.some((a, index) =>
        labels.slice(index + 1).some((b) => a.x + a.width > b.x && Math.abs(a.y - b.y) < a.height),
      )
      expect([scale, amount, isInside, overlap]).toEqual([scale, amount, true, false])
    }
})

test('an amount is exact where there is room, and rounded where there is not', () => {
  const texts = (scale: number) => labelsOf(scale, 123_456, { hp: 4, level: 1 }).map(({ text }) => text)
  expect([texts(90), texts(32)]).toEqual([
    ['123456', '4', 'L1'],
    ['123K', '4'],
  ])
})
