import { expect, test } from 'vitest'
import { UNWATCHED } from '../../search/watch'
import { LANGUAGES, translator } from '../../text/translate'
import { parseMoves, replayMoves } from './moves'
import { recordGame, snakeFrameAt, traceOf } from './recording'

const replay = (letters: string) =>
  replayMoves({ setup: { kind: 'classic', obstacles: [] }, seed: 1, letters }, UNWATCHED)

test.each([
  'RRDL',
  'r r\r\nd l\n',
  '\ufeffＲＲ，ＤＬ',
  "['R', 'R', 'D', 'L']",
  'Right right\ndown LEFT',
  '右右下←',
])('%j is read', (text) =>
  expect(parseMoves(text)).toEqual({ ok: true, value: { letters: 'RRDL', seed: null, size: null } }),
)

test.each(LANGUAGES)('a trace in %s gives its seed, board and moves', (language) => {
  const trace = translator(language)('snake.trace', { seed: 7, start: '1,2', foods: '3,4', moves: 'UL' })
  expect(parseMoves(`${trace}\n\nbest won 1 of 1 game on 6x8.`)).toMatchObject({
    value: { letters: 'UL', seed: 7, size: { width: 6, height: 8 } },
  })
})

test.each([
  ['RR\nD X', { code: 'unknown-move', line: 2, column: 2, found: 'X' }],
  [' \n', { code: 'no-moves' }],
])('%j is refused', (text, error) => expect(parseMoves(text)).toMatchObject({ error }))

test('a pilot’s moves replay as the same game, with no plan', () => {
  const entry = { setup: { kind: 'fill', width: 6, height: 6 }, pilot: 'best', seed: 3 } as const
  const played = recordGame(entry)
  const { recording, ...findings } = replayMoves({ ...entry, letters: traceOf(played).moves }, UNWATCHED)
  expect(findings).toEqual({ reversal: null, unused: 0 })
  for (let step = 0; step <= played.last.step; step++)
    expect(snakeFrameAt(recording, step)).toEqual({ ...snakeFrameAt(played, step), plan: new Uint16Array() })
})

test('a replay says where the moves part from the game', () => {
  expect(replay('DDUD')).toMatchObject({ reversal: 3, recording: { last: { outcome: 'playing', step: 4 } } })
  expect(replay('DLURR')).toMatchObject({ unused: 2, recording: { last: { outcome: 'hit-body', step: 3 } } })
})
