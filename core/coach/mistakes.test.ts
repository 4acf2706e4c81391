import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play } from '../game/replay'
import { hasArrived, startState } from '../game/step'
import type { Level } from '../map/draft'
import { solveFrom } from '../search/solve'
import { UNWATCHED } from '../search/watch'
import { actionLists, battles, levelOf, levels, seeded, tours } from '../testing/maps'
import { describeMistake, mistakeLines } from '../text/review'
import { LANGUAGES, translator } from '../text/translate'
import { reviewRun, type Review } from './review'

const t = translator('en')
const GATES = '.SS.X..S./.#######./....T....'
const CAMPAIGN_MAPS: Record<string, string> = {
  vault: 'R...........R/R.####S####.R/RT###...###.R/R.SSBSXSBSS.R/R.###...###.R/R.####B####.R/R...........R',
  bait: 'facing: right/ammo: 2/RR...R...R...RR/R..#.R.#.R.#..R/R.##.......##.R/T..S..RRR..B..X/R.#R#.....#R#.R/R..B..RRR..B..R/RRRRRRRRRRRRRRR',
  roundabout:
    'RRRR#.#RRRR/RRX......RR/RR.RR.RR.RR/##.RR.RR.##/.....X...../##.RR.RR.##/RR.RR.RR.RR/RR...T..XRR/RRRR#X#RRRR',
  'twin-keeps':
    'facing: left/.......T...../.#####.#####./.#X.X#.#...#./.S...B.S...S./.#...#.#X..#./.##S##.##S##./X............',
  citadel:
    'facing: left/ammo: 5/###RRRRRRR###/#..S..X..S..#/#..#.....#..#/RS###S#S###SR/R...#...#...R/R.X.B.X.B.X.R/R...#...#...R/RS###B#S###SR/#..#.....#..#/#.....T....X#/###RRR.RRR###',
}
const COVER = 'tankwar 2/facing: left//>B.X/#.T./####'

function review(level: Level, actions: string, onFirst?: (opening: Review) => void): Review {
  const result = reviewRun(level, actions, 'all', UNWATCHED, onFirst)
  if (result.kind === 'limit') throw new Error('gave up')
  return result
}

/** A letter turns or fires, and a number drives that many cells. */
const spelt = (run: string) => run.replaceAll(' ', '').replace(/\d/g, (count) => 'M'.repeat(Number(count)))
const campaignLevel = (id: string) => levelOf(CAMPAIGN_MAPS[id])
const reasons = (level: Level, run: string, telling = {}) =>
  review(level, spelt(run)).mistakes.map((each) => describeMistake(t, level, each, telling))

const anyLevel = fc.oneof(levels(2, 8, 12), tours(3, 5, 3), battles(3, 5, 3, 2))

/** Runs that begin at random, and then finish as well as they can if `finishes`. */
const runs = fc.tuple(anyLevel, actionLists(25), fc.boolean()).map(([level, opening, finishes]) => {
  const ending = solveFrom(play(startState(level), opening))
  return { level, actions: opening + (finishes && ending.kind === 'solved' ? ending.actions : '') }
})

test.each([
  [
    'vault',
    'D1 R FFFFFFF 5',
    [
      [
        0,
        'B is 1 cheaper. It breaks the wall at (6, 1), not the walls at (2, 3) (3, 3) (4, 3) (5, 3): a longer way, but it saves 5 shots.',
      ],
    ],
  ],
  [
    'bait',
    'FF 5 U1 R5 U2 R2 D1 R1 D2 R1',
    [
      [
        0,
        'B is 4 cheaper. It spends its few shells on the walls at (3, 5) (11, 3), not on the wall at (3, 3): that saves 2 moves and 2 turns.',
      ],
    ],
  ],
  [
    'roundabout',
    'D1 U1 R3 U3 L3 U3 L3',
    [
      [
        0,
        'B is 1 cheaper. It takes the star at (8, 7) before the star at (5, 8): that saves 1 turn by the finish.',
      ],
      [16, 'B is 1 cheaper. It is the straighter way: that saves 1 turn.'],
    ],
  ],
  [
    'twin-keeps',
    '1 D3 L F 2 U1 L2 D1 R4 FF 2 D1 U1 L2 D3 L6',
    [
      [
        5,
        'B is 6 cheaper. It takes the star at (8, 4) before the star at (4, 2): that saves 6 moves by the finish.',
      ],
      [
        16,
        'B is 1 cheaper. It takes the star at (0, 6) before the star at (8, 4): more shooting, but it saves 2 moves and 1 turn by the finish.',
      ],
    ],
  ],
  [
    'citadel',
    'R5 U FF 4 L1 F 4 F 4',
    [
      [
        6,
        'A leaves too few shells to finish. B spends its few shells on the wall at (5, 7), not on the wall at (11, 7).',
      ],
    ],
  ],
])('%s, driven as %s, reads truly', (id, run, expected) => {
  const level = campaignLevel(id)
  const { mistakes } = review(level, spelt(run))
  expect(mistakes.map((each) => [each.first, describeMistake(t, level, each, { namesCells: true })])).toEqual(
    expected,
  )
})

test.each([
  ['stars', 'X.T.X', 'L R2 L4'],
  ['gates', '.S..X..S./.#######./....T....', 'L R4 U2 L FF 4'],
])('a turn towards one of two equal %s is the mistake, and not the choice', (_what, map, run) => {
  expect(review(levelOf(map), spelt(run)).mistakes).toMatchObject([{ first: 0, kind: 'needless-turn' }])
  expect(reasons(levelOf(map), run)).toEqual(['B is 1 cheaper. It is the same way, without a needless turn.'])
})

test.each([
  ['T.X', 'F R2', 'B is 1 cheaper. It is the same way, without a wasted shot.'],
  ['facing: left/.T.X', '1 R3', 'B is 2 cheaper. It is the shorter way: that saves 2 moves.'],
  [
    GATES,
    'L4 U2 R FFFF 4',
    'B is 2 cheaper. It breaks the wall marked B, not the walls marked A: that saves 2 shots.',
  ],
  [
    'facing: right/TBX/...',
    'D1 R2 U1',
    'B is 4 cheaper. It breaks the wall marked B: more shooting, but it saves 2 moves and 3 turns.',
  ],
  [
    'ammo: 1/TBX/...',
    'F D1 R2 U1',
    'B is 4 cheaper. It keeps its shells for the wall marked B: that saves 2 moves and 2 turns.',
  ],
  [
    'turns: free/T../.#./S.X',
    'D1 FF 1 R2',
    'B is 2 cheaper. It does not shoot the wall marked A: that saves 2 shots.',
  ],
  [
    'facing: down/T.#/..X',
    'R1 D1 R1',
    'B is 2 cheaper. It arrives already facing the way on: that saves 2 turns.',
  ],
  ['ammo: 1/TBX', 'F R F', 'A leaves too few shells to finish. B keeps its shells for the wall marked B.'],
  [
    'tankwar 2//..^./..../X.T.',
    'F L2',
    'B is 1 cheaper. It does not shoot the enemy marked A: that saves 1 shot.',
  ],
  [
    'tankwar 2//#.v...#/....B../...T.v./X.....X/#...^.#',
    'D2 R F U4 L F R2 D1 F 2 R1 L6',
    'B is 3 cheaper. It destroys the same enemies in another order, first the enemy marked B and only later the enemy marked A: that saves 2 moves and 1 turn.',
  ],
  [COVER, '1 U F', 'After A, every way to finish is under fire. B keeps the wall marked A as cover.'],
])('on %s, %s is one mistake', (map, run, reason) => {
  expect(reasons(levelOf(map), run)).toEqual([reason])
})

test('a wall is not given as the reason when the player’s way would have broken one too', () => {
  expect(reasons(levelOf('...X/BBBB/..../T...'), 'R1 U1 F 2 R2')[0]).toBe(
    'B is 1 cheaper. It goes another way, through the wall marked B: that saves 1 turn by the finish.',
  )
})

test('in a battle, the decisions tell lost cover from too few shells, and name a needless kill', () => {
  const kinds = (map: string, run: string) =>
    review(levelOf(map), spelt(run)).decisions.map(({ kind }) => kind)
  expect(kinds(COVER, '1 U F')).toEqual(['lost-cover'])
  expect(kinds('tankwar 2/ammo: 1//T^X', 'F')).toEqual(['no-shells'])
  expect(kinds('tankwar 2//..^./..../X.T.', 'F L2')).toEqual(['other-enemy'])
})

test('while the better way is hidden, the words tell only what the player spent', () => {
  expect(reasons(levelOf(GATES), 'L4 U2 R FFFF 4', { hidesBest: true })).toEqual([
    'From here, A costs 2 more than the best way. It spends 4 shots on the walls marked A.',
  ])
})

test('what is left is priced only where the ways do not meet', () => {
  const pricesOf = (level: Level, run: string) => {
    const { own, better } = mistakeLines(t, level, review(level, spelt(run)).mistakes[0], 0)
    return [own, better]
  }
  expect(pricesOf(campaignLevel('vault'), 'D1 R FFFFFFF 5')).toEqual([
    'A · Your way: 6 moves + 2 turns + 7 shots = 15',
    'B · Better: 10 moves + 2 turns + 2 shots = 14',
  ])
  expect(pricesOf(campaignLevel('roundabout'), 'D1 U1 R3 U3 L3 U3 L3')).toEqual([
    'A · Your way: 1 move + 1 turn + 21 for the rest = 23',
    'B · Better: 3 moves + 1 turn + 18 for the rest = 22',
  ])
})

test('a player is not told off for a wall that they never broke', () => {
  const level = levelOf('ammo: 1/facing: right/......###.../.####.....#./.########.#./T.B.......BX')
  const { mistakes } = review(level, spelt('U3 R5 D1 R4 U1 R2 D3'))
  expect(mistakes.map(({ own }) => own.marked)).toEqual([[], []])
})

test('the first mistake is told before the rest are found', () => {
  const [level, actions] = [levelOf('T.......X'), spelt('F R4 F 4')]
  const openings: Review[] = []
  const { mistakes } = review(level, actions, (opening) => openings.push(opening))
  expect(mistakes).toHaveLength(2)
  expect(openings.map((opening) => opening.mistakes)).toEqual([[mistakes[0]]])
})

test("A's total minus B's is the loss, and each way is priced as the rules price it", () => {
  fc.assert(
    fc.property(runs, ({ level, actions }) => {
      for (const { first, last, loss, own, better, doMeet } of review(level, actions).mistakes) {
        const before = play(startState(level), actions.slice(0, first))
        const [a, b] = [own, better].map((way) => {
          const end = play(before, way.actions)
          const rest = solveFrom(end)
          expect(end.tally.cost - before.tally.cost).toBe(way.price.cost)
          expect(rest.kind === 'solved' ? rest.tally.cost - end.tally.cost : null).toBe(way.left)
          return { tank: end.tank, total: way.left === null ? null : way.price.cost + way.left }
        })
        expect(a.total === null ? null : a.total - Number(b.total)).toBe(loss)
        expect(own.actions.startsWith(actions.slice(first, last + 1))).toBe(true)
        if (doMeet) expect([a.tank, own.left]).toEqual([b.tank, better.left])
      }
    }),
    seeded(400),
  )
})

test('a retry from the first mistake can reach the optimum, by way B', () => {
  fc.assert(
    fc.property(runs, ({ level, actions }) => {
      const [mistake] = review(level, actions).mistakes
      fc.pre(mistake !== undefined)
      const retried = play(startState(level), actions.slice(0, mistake.first) + mistake.better.actions)
      const [rest, optimum] = [solveFrom(retried), solveFrom(startState(level))]
      if (rest.kind !== 'solved' || optimum.kind !== 'solved') throw new Error('no route')
      const end = play(retried, rest.actions)
      expect([hasArrived(end), end.tally.cost]).toEqual([true, optimum.tally.cost])
    }),
    seeded(300),
  )
})

test('mistakes hold every loss, and the tank moves between one and the next', () => {
  fc.assert(
    fc.property(runs, ({ level, actions }) => {
      const { mistakes, losses } = review(level, actions)
      const movesAt = (position: number) => play(startState(level), actions.slice(0, position)).tally.moves
      const outside = [...losses]
      mistakes.forEach(({ first, last, loss }, i) => {
        if (loss !== null) expect(losses.slice(first, last + 1).reduce((a, b) => a + b)).toBe(loss)
        if (i > 0) expect(movesAt(first)).toBeGreaterThan(movesAt(mistakes[i - 1].last + 1))
        outside.fill(0, first, last + 1)
      })
      expect(outside.filter((loss) => loss > 0)).toEqual([])
    }),
    seeded(200),
  )
})

test('every sentence is filled in, and none says left or right', () => {
  fc.assert(
    fc.property(runs, fc.constantFrom(...LANGUAGES), ({ level, actions }, language) => {
      for (const mistake of review(level, actions).mistakes) {
        const words = translator(language)
        const lines = Object.values(mistakeLines(words, level, mistake, 0))
        const hidden = describeMistake(words, level, mistake, { hidesBest: true })
        expect(hidden).not.toContain('B')
        for (const line of [...lines, hidden])
          expect(line).not.toMatch(
            / {2}| [.,:]|，[，。]|undefined|NaN|-\d|\b0 (?!格)|\bleft\b|right|左|右|\{/,
          )
      }
    }),
    seeded(400),
  )
})
