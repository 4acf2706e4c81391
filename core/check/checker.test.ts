import { describe, expect, test } from 'vitest'
import { seededRandom } from '../random'
import { antStudent, battleCityStudent, tankStudent, xiangqiStudent } from '../testing/students'
import type { AntSlip, TankFaults, XiangqiSlip } from '../testing/students'
import { createChecker } from './checker'
import { PROBLEM_NAMES, type ProblemName } from './names'
import { PROBLEMS } from './problems'
import type { Diagnosis } from './report'
import type { Program } from './trials'

// CHECK_SEEDS=10 tries more draws of the suites.
const SEEDS = Array.from({ length: Number(import.meta.env.CHECK_SEEDS ?? 1) }, (_, index) => index + 1)
const HANGS = 'hangs'

function programOf(answer: (input: string) => string): Program {
  return {
    timeLimit: 2,
    run(input, timeLimit) {
      const ran = { output: '', errors: '', exit: '0', seconds: 0.01 }
      try {
        const output = answer(input)
        return Promise.resolve(
          output === HANGS
            ? { ...ran, ending: 'time-limit', seconds: timeLimit }
            : { ...ran, ending: 'finished', output },
        )
      } catch {
        return Promise.resolve({ ...ran, ending: 'runtime-error', exit: '1' })
      }
    },
  }
}

const suites = new Map<string, unknown[]>()

function check(name: ProblemName, seed: number, answer: (input: string) => string) {
  const suite = suites.get(name + seed) ?? PROBLEMS[name].suite(seededRandom(seed))
  suites.set(name + seed, suite)
  return createChecker({ ...PROBLEMS[name], suite: () => suite }, seed)(programOf(answer))
}

const cellsIn = (input = '') => input.replace(/[\d\s]/g, '').length

const STUDENTS: Record<ProblemName, (input: string) => string> = {
  tank: tankStudent,
  'tank-ammo': tankStudent,
  'battle-city': battleCityStudent,
  xiangqi: xiangqiStudent,
  antbuster: antStudent,
}

const TANK_FAULTS: [Diagnosis | null, TankFaults][] = [
  ['ignores-facing', { key: 'cell' }],
  ['ignores-facing', { key: 'cell', queue: 'newest-first' }],
  ['ignores-facing', { key: 'cell', closesOnPush: true, ways: [2, 0, 1, 3] }],
  ['ignores-facing', { closesOnPush: true }],
  ['steel-one-hit', { steel: 1 }],
  ['free-turns', { turn: 0 }],
  ['swapped-size', { swapsSize: true }],
  ['no-route-case', { noRoute: '' }],
  ['no-route-case', { noRoute: '1061109567' }],
  ['no-route-case', { noRoute: HANGS }],
  ['unweighted', { queue: 'plain' }],
  ['unweighted', { queue: 'plain', key: 'cell', closesOnPush: true }],
  ['half-turn', { halfTurn: 2 }],
  ['start-facing', { facings: [1] }],
  ['start-facing', { facings: [2] }],
  ['start-facing', { facings: [0, 1, 2, 3] }],
  ['start-facing', { facings: [-1] }],
  // One fault does not hide another.
  ['free-turns', { turn: 0, noRoute: '0', mostSide: 100 }],
  // No diagnosis fits these.
  [null, { crossesRiver: true }],
  [null, { steel: 3 }],
  [null, { brick: 2 }],
  [null, { steel: 1000 }],
  [null, { turn: 2 }],
  [null, { queue: 'stack' }],
  [null, { ways: [0, 1, 2] }],
]

describe.each(SEEDS)('seed %i', (seed) => {
  test.each(PROBLEM_NAMES)('a right program for %s is accepted', async (name) => {
    expect(await check(name, seed, STUDENTS[name])).toEqual({ passed: 100, total: 100, failure: null })
  })

  describe.each(['tank', 'tank-ammo'] as const)('%s', (name) => {
    test.each(TANK_FAULTS)('%s for %j, on a small map', async (diagnosis, faults) => {
      const { failure } = await check(name, seed, (input) => tankStudent(input, faults))
      expect(failure).toMatchObject({ diagnosis })
      expect(cellsIn(failure?.input)).toBeLessThanOrEqual(20)
    })
  })

  test.each([10, 105])('arrays of %i a side are shown a map just too large', async (mostSide) => {
    const { failure } = await check('tank', seed, (input) => tankStudent(input, { mostSide }))
    expect(failure).toMatchObject({ diagnosis: 'size-limit', flaw: { verdict: 'runtime-error' } })
    expect(cellsIn(failure?.input)).toBe(mostSide + 1)
  })

  test.each<[Diagnosis, TankFaults]>([
    ['ignores-ammo', { ignoresAmmo: true }],
    ['forgets-shells', { key: 'cell-and-facing' }],
  ])('tank-ammo: %s', async (diagnosis, faults) => {
    const { failure } = await check('tank-ammo', seed, (input) => tankStudent(input, faults))
    expect(failure).toMatchObject({ diagnosis })
  })

  test.each<[Diagnosis | null, TankFaults]>([
    ['unweighted', { queue: 'plain', key: 'cell', closesOnPush: true }],
    ['unweighted', { brick: 0 }],
    ['swapped-size', { swapsSize: true }],
    ['no-route-case', { noRoute: '0' }],
    ['size-limit', { mostSide: 100 }],
    [null, { crossesRiver: true }],
  ])('battle-city: %s for %j', async (diagnosis, faults) => {
    const { failure } = await check('battle-city', seed, (input) => battleCityStudent(input, faults))
    expect(failure).toMatchObject({
      diagnosis,
      input: expect.stringMatching(/^([2-9]|\d\d+) ([2-9]|\d\d+)\n[A-Z\n]+0 0\n$/),
    })
  })

  test.each<[Diagnosis | null, XiangqiSlip]>([
    ['flying-general', 'no-flying'],
    ['facing-generals', 'no-facing'],
    ['horse-leg', 'no-leg'],
    ['taken-piece', 'never-takes'],
    ['taken-piece', 'always-takes'],
    ['vacated-point', 'stays-put'],
    ['one-case-only', 'first-only'],
    ['stale-state', 'keeps-pieces'],
    [null, 'wrong-leg'],
    [null, 'any-screens'],
  ])('xiangqi: %s for %s', async (diagnosis, slip) => {
    const { failure } = await check('xiangqi', seed, (input) => xiangqiStudent(input, slip))
    expect(failure).toMatchObject({ diagnosis })
  })

  test.each<[Diagnosis | null, AntSlip]>([
    ['fifth-second', 'no-turn'],
    ['fifth-second', 'clockwise'],
    ['fifth-second', 'turns-late'],
    ['splash', 'no-splash'],
    ['cake-return', 'cake-lost'],
    [null, 'endless-beam'],
    [null, 'dies-at-zero'],
    [null, 'no-healing'],
    [null, 'weak-scent'],
    [null, 'ignores-carrier'],
    [null, 'ages-at-end'],
    [null, 'stuck-for-ever'],
  ])('antbuster: %s for %s, at the first second that goes wrong', async (diagnosis, slip) => {
    const { failure } = await check('antbuster', seed, (input) => antStudent(input, slip))
    expect(failure).toMatchObject({ diagnosis })
    const earlier = (failure?.input ?? '').replace(/\d+\n$/, (seconds) => `${Number(seconds) - 1}\n`)
    expect(antStudent(earlier, slip)).toBe(antStudent(earlier))
  })
})

test.each(PROBLEM_NAMES)('the suite of %s follows its seed', (name) => {
  const problem = PROBLEMS[name]
  const inputs = (seed: number) => problem.suite(seededRandom(seed)).map((subject) => problem.input(subject))
  const first = inputs(7)
  expect(inputs(7)).toEqual(first)
  expect(inputs(8)).not.toEqual(first)
})

test.each([
  ['3', null],
  ['\ufeff3  \r\n\r\n', null],
  ['3\nr f m', { kind: 'route-short' }],
  ['3\nRMM', null],
  ['3 R,M\nM', null],
  ['3\nLRMM', { kind: 'route-cost', cost: 4 }],
  ['3\ndone', { kind: 'extra' }],
  ['', { kind: 'silent' }],
  ['Answer: 3', { kind: 'unreadable' }],
  ['4\nRMM', { kind: 'too-high' }],
  ['2', { kind: 'too-low' }],
  ['-1', { kind: 'missed-route' }],
])('the output %j on T.X', (output, mismatch) => {
  expect(PROBLEMS.tank.judge({ rows: ['T.X'], shells: null, turns: 'paid' }, output)).toEqual(mismatch)
})

test('the next check starts with the last failure, and goes on once that is mended', async () => {
  const checker = createChecker(PROBLEMS.tank, 1)
  const inputs: string[] = []
  const version = (faults: TankFaults) =>
    programOf((input) => (inputs.push(input), tankStudent(input, faults)))
  const first = await checker(version({ steel: 1 }))
  expect(first.failure?.isRepeat).toBe(false)

  inputs.length = 0
  expect((await checker(version({ steel: 1 }))).failure).toMatchObject({
    isRepeat: true,
    diagnosis: 'steel-one-hit',
  })
  expect(inputs[0]).toBe(first.failure?.input)
  expect((await checker(version({ key: 'cell' }))).failure).toMatchObject({ isRepeat: false })
})

test('shrinking keeps to its budget when every run is slow', async () => {
  let seconds = 0
  const program = programOf((input) => (cellsIn(input) > 500 ? HANGS : tankStudent(input)))
  const { failure } = await createChecker(
    PROBLEMS.tank,
    1,
  )({
    ...program,
    async run(input, timeLimit) {
      const outcome = await program.run(input, timeLimit)
      seconds += outcome.seconds
      return outcome
    },
  })
  expect(failure).toMatchObject({ flaw: { verdict: 'time-limit', seconds: 2 }, diagnosis: 'size-limit' })
  expect(seconds).toBeLessThan(25)
})
