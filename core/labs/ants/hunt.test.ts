import { expect, test } from 'vitest'
import { UNWATCHED } from '../../search/watch'
import { parseAntSetup } from './format'
import { huntOn, type Hunt } from './hunt'
import { antFrameAt, judgeOutputAt, simulate } from './timeline'

function setupOf(text: string) {
  const setup = parseAntSetup(text)
  if (!setup.ok) throw new Error(JSON.stringify(setup.error))
  return setup.value
}

const setup = setupOf('8 8  3 1 3  0 2  1 1  2 0  5000')
const timeline = simulate(setup)
const right = (second: number) => judgeOutputAt(timeline, second).join('\n')
/** From `slip` on, it counts one ant too many. */
const printed = (second: number, slip: number) =>
  second < slip ? right(second) : right(second).replace(/\n\d/, '\n9')
const first = (output: string, of = setup) => huntOn({ setup: of, hunt: null, output }, UNWATCHED)

test.each([
  [1, 7],
  [5, 7],
  [137, 12],
  [4999, 17],
  [5000, 17],
])('a slip in second %i is found within %i runs', (slip, most) => {
  let hunt: Hunt = first(printed(5000, slip))
  for (let runs = 1; hunt.next !== null && runs < most; runs++)
    hunt = huntOn({ setup, hunt, output: printed(hunt.next, slip) }, UNWATCHED)
  expect(hunt).toMatchObject({ right: slip - 1, wrong: { second: slip, what: 'count' }, next: null })
  expect(huntOn({ setup, hunt, output: right(5000) }, UNWATCHED)).toEqual({
    right: 5000,
    wrong: null,
    next: null,
  })
})

test('an output for every second needs one run', () => {
  const all = (slip: number) => Array.from({ length: 40 }, (_, at) => printed(at + 1, slip)).join('\r\n\r\n')
  expect(first(all(23))).toMatchObject({ right: 22, wrong: { second: 23 }, next: null })
  expect(first(all(99))).toEqual({ right: 40, wrong: null, next: 5000 })
})

const SAMPLE = setupOf('3 5  1 1 2  2 2  5')
const OUTPUT = 'The game is going on\n5\n5 1 3 1 4\n4 1 3 0 4\n3 1 3 0 3\n2 1 3 0 2\n1 1 4 0 1\n'

test.each([
  [OUTPUT.replace('The', 'the'), { what: 'ending', line: 0, ant: null }],
  [OUTPUT.replace('4 1 3', '3 1 3'), { what: 'age', line: 3, ant: 2 }],
  [OUTPUT.replace('4 1 3', '4 2 3'), { what: 'level', ant: 2 }],
  [OUTPUT.replace('1 1 4', '1 1 3'), { what: 'hp', line: 6, ant: 5 }],
  [OUTPUT.replace('3 1 4', '3 1 5'), { what: 'place', ant: 1 }],
  [OUTPUT.slice(0, -3), { what: 'short', line: 6 }],
  [OUTPUT.slice(0, -10), { what: 'short', line: 6 }],
  [`${OUTPUT}0`, { what: 'extra', line: 7 }],
])('%j differs', (output, wrong) => expect(first(output, SAMPLE)).toMatchObject({ wrong }))

test('spaces and line ends do not matter', () => {
  expect(first(`\ufeff${OUTPUT.replaceAll('\n', ' \r\n')}`, SAMPLE).wrong).toBeNull()
})

test('every beam’s reason holds, and its hits are the hit points lost', () => {
  const game = simulate(setupOf('4 4  3 1 2  1 1  2 3  3 1  400'))
  const seen = new Set<string>()
  for (let second = 1; second <= game.lastSecond; second++) {
    const { ants, carrier } = antFrameAt(game, second, 'cake')
    const after = antFrameAt(game, second, 'fire')
    for (const { tower, target, aim, distanceSquared, tied, farCarrier, splashed } of after.beams) {
      const away = new Map(
        ants.map(({ id, place }) => [id, (place.row - tower.row) ** 2 + (place.column - tower.column) ** 2]),
      )
      const least = Math.min(...away.values())
      const nearest = [...away.keys()].filter((id) => away.get(id) === least)
      expect(distanceSquared).toBe(away.get(target))
      expect([target, ...tied]).toEqual(aim === 'carrier' ? [carrier] : nearest)
      expect(farCarrier).toBe(carrier && Number(away.get(carrier)) > 4 ? carrier : null)
      for (const kind of [aim, tied[0] && 'tie', farCarrier && 'far', splashed[0] && 'splash'])
        if (kind) seen.add(kind)
    }
    const hits = after.beams.flatMap(({ target, splashed }) => [target, ...splashed])
    expect(after.ants.map(({ hp }) => hp)).toEqual(
      ants.map(({ id, hp }) => hp - hits.filter((hit) => hit === id).length),
    )
  }
  expect([...seen].sort()).toEqual(['carrier', 'far', 'nearest', 'splash', 'tie'])
})
