import { formatAntSetup } from '../../labs/ants/format'
import { towerProblem, type AntSetup } from '../../labs/ants/setup'
import type { Random } from '../../random'
import type { Square } from '../../labs/square'
import { filledUp, SUITE_SIZE } from '../problem'
import { SHORT_GAME, storyOf, type Story } from './story'

/** The judge's own limits, which are below the lab's. */
export const JUDGE_LIMITS = { side: 8, towers: 20, damage: 10_000, range: 15, seconds: 200_000 } as const

type Pair = readonly [row: number, column: number]
const squareOf = ([row, column]: Pair): Square => ({ row, column })

export function game(cake: Pair, damage: number, range: number, towers: Pair[], seconds: number): AntSetup {
  return { cake: squareOf(cake), damage, range, towers: towers.map(squareOf), seconds }
}

function drawTowers(random: Random, cake: Square, count: number): Square[] {
  const towers: Square[] = []
  while (towers.length < count) {
    const tower = { row: random.between(0, cake.row), column: random.between(0, cake.column) }
    if (!towerProblem({ cake, towers }, tower)) towers.push(tower)
  }
  return towers
}

function drawGame(random: Random, side: number, seconds: number): AntSetup {
  const cake = { row: random.between(1, side), column: random.between(1, side) }
  const points = (cake.row + 1) * (cake.column + 1)
  const towers = drawTowers(random, cake, random.between(1, Math.floor(points / 4)))
  return { cake, damage: random.pick([1, 1, 1, 2, 3, 5]), range: random.between(1, 4), towers, seconds }
}

/** Long enough after an event for its effects to be printed. */
export const AFTERMATH = 10

/** Small games that end just after the event. */
function gamesWith(event: keyof Story, after: number, count: number, random: Random): AntSetup[] {
  const games: AntSetup[] = []
  while (games.length < count) {
    const setup = drawGame(random, 4, 80)
    const second = storyOf(setup)[event]
    if (second < Infinity) games.push({ ...setup, seconds: second + after })
  }
  return games
}

// prettier-ignore
const BASICS = [
  game([1, 1], 0, 0, [], 1),
  game([2, 3], 0, 0, [], 4),
  game([3, 3], 0, 0, [], 5),
  game([1, 1], 0, 0, [], 30),
  game([8, 8], 0, 0, [], 40),
  // A nest with no way out, and a dead end.
  game([2, 2], 1, 1, [[0, 1], [1, 0]], 12),
  game([1, 4], 0, 0, [[1, 0], [1, 1], [1, 2], [0, 3]], 15),
  // An ant lives at 0 hit points, and the seventh is of level 2.
  game([3, 3], 4, 15, [[2, 2]], 1),
  game([3, 3], 5, 15, [[2, 2]], 1),
  game([3, 3], 3, 15, [[2, 2]], 20),
  game([4, 4], JUDGE_LIMITS.damage, JUDGE_LIMITS.range, [[2, 2]], SHORT_GAME),
  // An ant at exactly the range.
  game([4, 5], 1, 5, [[3, 5]], 3),
]

/**
 * The damage is low, so that hit points stay far below 2^31 and floating point gives them exactly. The longest
 * game, whose cake is walled off, has room for only three ants, so that Python can play it in time.
 */
function longGames(random: Random): AntSetup[] {
  const { side, towers, seconds } = JUDGE_LIMITS
  const cake = { row: side, column: side }
  // prettier-ignore
  return [
    ...[1000, 2000, 5000].map((length) => drawGame(random, side, length)),
    ...[3000, 20_000].map((length) => ({
      cake, damage: random.between(20, 100), range: random.between(3, 15), towers: drawTowers(random, cake, towers), seconds: length,
    })),
    game([1, 2], random.between(1, 9), 2, [[0, 2], [1, 1]], seconds),
  ]
}

export function antSuite(random: Random): AntSetup[] {
  const chosen = [
    ...BASICS,
    ...gamesWith('turn', 0, 8, random),
    ...gamesWith('wideTurn', 0, 8, random),
    ...gamesWith('splash', 0, 12, random),
    ...gamesWith('drop', 0, 4, random),
    ...gamesWith('retake', AFTERMATH, 12, random),
    ...gamesWith('over', 5, 8, random),
    ...longGames(random),
  ]
  const draw = (): AntSetup => drawGame(random, JUDGE_LIMITS.side, random.between(10, SHORT_GAME))
  return filledUp(chosen, SUITE_SIZE, draw, formatAntSetup).sort((a, b) => a.seconds - b.seconds)
}
