import { expect, test } from 'vitest'
import { WheelReader, type Wheel } from './wheel'

function read(events: Partial<Wheel>[], reader = new WheelReader()) {
  const plain = { deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false }
  return events.map((event, index) => reader.read({ ...plain, timeStamp: 16 * index, ...event }))
}

const scaleOf = (actions: ReturnType<typeof read>) =>
  actions.reduce((scale, action) => scale * (action.kind === 'zoom' ? action.factor : NaN), 1)

test.each<[string, Partial<Wheel>[]]>([
  ['a wobbling swipe', [{ deltaY: 3 }, { deltaX: 1, deltaY: 14 }, { deltaY: 60 }, { deltaX: -1, deltaY: 9 }]],
  ['a straight swipe that becomes as fast as a wheel', [{ deltaY: 2 }, { deltaY: 120, wheelDeltaY: -120 }]],
  ['a flick on a Mac', [{ deltaY: 55, wheelDeltaY: -165 }]],
])('%s pans by its own distance', (_name, events) => {
  expect(read(events)).toEqual(
    events.map(({ deltaX = 0, deltaY = 0 }) => ({ kind: 'pan', by: { x: -deltaX, y: -deltaY } })),
  )
})

test.each([100, 120, 53, 100 / 3, 4.000244140625])('a wheel whose notch is %d zooms', (deltaY) => {
  const notch = { deltaY, wheelDeltaY: -120 }
  expect(scaleOf(read([notch, notch]))).toBeLessThan(0.9)
})

test('a wheel zooms again once a swipe has ended', () => {
  expect(read([{ deltaY: 2 }, { deltaY: 100, timeStamp: 500 }])).toMatchObject([
    { kind: 'pan' },
    { kind: 'zoom' },
  ])
})

test.each([1, 40])('a 4× pinch in %d steps zooms 4×', (steps) => {
  const step = { deltaY: (-100 * Math.log(4)) / steps, ctrlKey: true }
  expect(scaleOf(read(Array.from({ length: steps }, () => step)))).toBeCloseTo(4)
})

test('a wheel with Ctrl held zooms as it does without', () => {
  const reader = new WheelReader()
  reader.noteCtrl(true)
  expect(read([{ deltaY: 120, ctrlKey: true }], reader)).toEqual(read([{ deltaY: 120 }]))
})
