import { expect, test } from 'vitest'
import { fittedTextSize, nextTextSize } from './text-size'

const LAPTOP = { width: 1024, height: 490 }
const PROJECTOR = { width: 1920, height: 1080 }

test('a size is kept where it fits, and gives way where it does not', () => {
  const windows = [PROJECTOR, LAPTOP, { width: 640, height: 300 }]
  expect(windows.map((window) => fittedTextSize(2, window))).toEqual([2, 1.25, 1])
})

test('a step starts from the size on show, and stops at either end', () => {
  expect([nextTextSize(1, 1, LAPTOP), nextTextSize(2, -1, LAPTOP)]).toEqual([1.25, 1])
  expect([nextTextSize(1.25, 1, LAPTOP), nextTextSize(1, -1, PROJECTOR)]).toEqual([null, null])
})
