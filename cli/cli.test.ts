import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { version } from '../package.json'
import { CHINESE, folder, read, tankwar, write } from './testing'

test.each([
  ['solve -', 'TBX', 0, { solvable: true, cost: 4, actions: 'RFMM', moves: 2, turns: 1, shots: 1 }],
  ['solve - --ammo 0', 'TBX', 1, { solvable: false, cost: null, reason: 'needs-ammo', shellsNeeded: 1 }],
  ['solve - --ammo unlimited', 'ammo: 0\nTBX', 0, { cost: 4 }],
  ['solve -', 'TRX', 1, { solvable: false, cost: null, reason: 'cut-off' }],
  ['solve - --tank 1,0 --star 0,0', 'TX', 0, { actions: 'LM' }],
  ['solve - --case 2', '1 2\nYT\n1 3\nYBT', 0, { cost: 3 }],
  ['solve - --search bfs', 'TSSSX\n.....', 0, { cost: 11, optimal: false }],
  ['compare - --run fmrm', 'TX', 0, { reached: true, cost: 3, best: 2, ignored: 1, losses: [1, 0, 0, 0] }],
  ['compare -', 'run: RF\nTRX', 1, { reached: false, best: null, losses: [null, null] }],
])('%s on %j', (command, input, status, json) => {
  const result = tankwar(`${command} --json`, input)
  expect([result.status, JSON.parse(result.stdout)]).toMatchObject([status, json])
})

test.each([
  ['solve -', 'TQX', '<stdin>:1:2: unknown tile "Q"'],
  ['solve -', 'T..', 'no star'],
  ['solve nowhere.tank', '', 'nowhere.tank: cannot be read: no such file'],
  ['solve - --tank 1,0', 'TBX', '--tank 1,0 is on brick'],
  ['solve - --tank 2,0', 'TBX', '--tank 2,0 is on star'],
  ['solve - --star 3,0', 'TBX', 'off the map'],
  ['solve - --ammo lots', 'TX', 'from 0 to 999'],
  ['compare -', 'TX', 'no run'],
  ['generate --seed 1 --size 7x8', '', 'from 8 to 64'],
  ['generate --seed 1 --count 2', '', '--out'],
  ['judge battle-city', '1 2\nYT\n1 2\nYE', '<stdin>:3: The map has no star'],
  ['slove', '', 'neither a file nor a command'],
])('%s on %j is bad input', (command, input, message) => {
  const { status, stdout, stderr } = tankwar(command, input)
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]])
})

test('input past the size limit is refused', () => {
  expect(tankwar('solve -', Buffer.alloc(17 * 2 ** 20, '.')).stderr).toContain('16 MiB')
})

test('solve draws the route', () => {
  expect(tankwar('solve -', 'T.B.X').stdout).toContain(
    'Optimum: 6 (4 moves, 1 turn, 1 shot)\nActions: RMFMMM\n\nT > * > X\n',
  )
})

test('messages follow the locale', () => {
  expect(tankwar('solve -', 'TRX', CHINESE).stdout).toContain('星星被河水或岩石隔开了')
})

test('convert warns of what a grid cannot hold', () => {
  expect(tankwar('convert - --to grid', 'ammo: 2\nt.x')).toMatchObject({
    stdout: '1 3\nT.X\n',
    stderr: expect.stringContaining('ammo'),
  })
})

test('judge prints one number for each case', () => {
  expect(tankwar('judge battle-city', '1 3\nYBT\n1 3\nYST\n0 0\n')).toMatchObject({
    status: 0,
    stdout: '3\n-1\n',
  })
})

test('a test set holds the optimum of each grid, and never replaces an edited map', () => {
  const command = 'generate --seed 7 --count 2 --out set'
  expect([tankwar(command).status, tankwar(command).status]).toEqual([0, 0])
  expect(readdirSync(join(folder, 'set'))).toHaveLength(6)
  const answer = Number(read('set/normal-12x12-8.ans'))
  expect(JSON.parse(tankwar('solve set/normal-12x12-8.in --json').stdout).cost).toBe(answer)
  write('set/normal-12x12-7.tank', 'TX')
  expect(tankwar(command).status).toBe(2)
})

test('grade walks a folder in order, without clutter or the map, and grades past a bad file', () => {
  const files = { 'map.tank': 'T.X', 'b/1.txt': 'RMM', 'a.txt': '', '.hidden': 'R', '__MACOSX/a.txt': 'R' }
  for (const [path, text] of Object.entries(files)) write(`class/${path}`, text)
  const { status, stdout } = tankwar('grade class/map.tank class missing.txt --json')
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    [
      { file: join('class', 'a.txt'), status: 'unreadable' },
      { file: join('class', 'b', '1.txt'), status: 'optimal' },
      { file: 'missing.txt', status: 'unreadable' },
    ],
  ])
})

test('--version and --help', () => {
  expect(tankwar('--version').stdout.trim()).toBe(version)
  expect(tankwar('grade --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--csv') })
})

test.runIf(process.platform === 'linux')('with no display, opening the app points to solve', () => {
  expect(tankwar('', '', { DISPLAY: '', WAYLAND_DISPLAY: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('tankwar solve'),
  })
})
