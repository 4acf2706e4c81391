import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { CHINESE, folder, read, tankwar, write } from './testing'

// It fails the first input, and so is soon done with.
write('nine.js', 'console.error("\\x1b[2Jdebug"); console.log(9)')
write('broken.js', 'let = = 1')
write('notes.txt', 'x')
const NINE = 'check nine.js --time-limit 60'
/** For tests of what any problem does. A wrong program is run once on Xiangqi, and some 70 times on the tank. */
const QUICK = ['--problem', 'xiangqi']

test('a wrong answer as JSON, with its input saved', () => {
  const { status, stdout } = tankwar(`${NINE} --json --out failed.tank`)
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    {
      verdict: 'wrong-answer',
      passed: 0,
      total: 100,
      failure: {
        input: '2 1\nX\nT\n',
        expected: '1',
        got: '9',
        diagnosis: null,
        secondDiagnosis: null,
        spot: null,
        stderr: '\\x1b[2Jdebug',
      },
    },
  ])
  expect(read('failed.tank')).toBe('tankwar 1\n\nX\nT\n')
})

test("a command's wrong answer in words, with the map and its route", () => {
  const { stdout } = tankwar(['check', '--time-limit', '60', '--', process.execPath, 'nine.js'], '', CHINESE)
  expect(stdout).toMatch(/^答案错误：[^]*正确答案：1\n你的输出：9\n[^]*一条最优路线：M\n {2}X\n {2}T\n/)
})

test('a command keeps its options when PowerShell has dropped the --', () => {
  const { stdout } = tankwar([
    'check',
    ...QUICK,
    '--json',
    '--time-limit',
    '60',
    process.execPath,
    '-p',
    '4 + 5',
  ])
  expect(JSON.parse(stdout).failure.got).toBe('9')
})

test('the source is never replaced by the failing input', () => {
  expect(tankwar(`${NINE} ${QUICK.join(' ')} --out nine.js`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not replaced'),
  })
  expect(read('nine.js')).toContain('console.log(9)')
})

test('a compile error is a verdict', () => {
  const { status, stdout } = tankwar('check broken.js --json')
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { verdict: 'compile-error', failure: null, message: expect.stringContaining('SyntaxError') },
  ])
})

test.each([
  ['check', '', 'give one source file'],
  ['check nine.js broken.js', '', 'give one source file'],
  ['check nine.js --jsno', '', "unknown option '--jsno'"],
  ['check absent.cpp', '', 'absent.cpp: cannot be read'],
  ['check notes.txt', '', 'notes.txt: not a C, C++'],
  ['check nine.js --time-limit 0', '', 'from 0.01 to 3600'],
  ['judge tank-ammo', '\n1 3\nTBX', '<stdin>:2: the input ends here; expected SHELLS next'],
  ['judge tank-ammo', '1 3 1\nTQX', '<stdin>:2:2: unknown tile "Q"'],
])('%s on %j is bad input', (command, input, message) => {
  expect(tankwar(command, input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})

test.each([
  ['judge tank', '3 2\nT.\n..\n#X\n', '5\n'],
  ['judge tank', '1 3\nTRX\n', '-1\n'],
  ['judge tank-ammo', '\ufeff1 3 2 \r\nTSX\r\n', '5\n'],
  ['judge tank-ammo', '1 3 1\nTSX\n', '-1\n'],
  ['judge tank-ammo', 'tankwar 1\nammo: 1\n\nTSX\n', '-1\n'],
])('%s on %j', (command, input, stdout) => {
  expect(tankwar(command, input)).toMatchObject({ status: 0, stdout, stderr: '' })
})

test("a judge's package holds the problem's own solution and validator", () => {
  expect(tankwar('problem xiangqi --format icpc --out Week-3.zip').stderr).toContain('only a-z and 0-9')
  const files = unzipSync(readFileSync(join(folder, 'Week-3.zip')))
  expect(strFromU8(files['submissions/accepted/solution.cpp'])).toContain('"YES"')
  expect(strFromU8(files['input_validators/validate.py'])).toMatch(/^#!.*python3\n[^]*Black in check/)
})

test('with no options, problem prints the statement, which offers to take a route', () => {
  const { status, stdout } = tankwar('problem tank')
  expect(status).toBe(0)
  expect(stdout).toMatch(/^Tank War\n[^]*A second line is optional[^]*\nSample output\n\d+\n$/)
  expect(tankwar('check --help').stdout).toMatch(/tankwar\s+problem\s+tank/)
})

test.each([
  ['--out tank.zip', '--format'],
  ['--format hydro', '--out'],
])('a package with only %s asks for %s', (given, missing) => {
  const { status, stdout, stderr } = tankwar(`problem tank ${given}`)
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(missing)])
})
