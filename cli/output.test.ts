import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, linkSync, mkdirSync, openSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COMMAND, ENGLISH, folder, read, tankwar, write } from './testing'

const MAP = 'tankwar 1\nname: 过河\nrun: RFMM\n\nTBX\n'
write('map.tank', MAP)
write('run.txt', 'RFMM')
write('cases.in', '1 3\nYBT\n0 0\n')
write('一班/张三.txt', 'RFMM')
linkSync(join(folder, 'map.tank'), join(folder, 'link.tank'))

describe('--out', () => {
  test.each([
    ['solve map.tank', 0],
    ['solve map.tank --ammo 0 --json', 1],
    ['compare map.tank', 0],
    ['grade map.tank 一班 --csv', 0],
    ['convert map.tank', 0],
    ['generate --seed 3', 0],
    ['judge battle-city cases.in', 0],
    ['snake --size 4x4 --json', 0],
  ])('%s writes what it would print, with the same status', (command, status) => {
    write('结果.txt', 'older')
    expect(tankwar(`${command} --out 结果.txt`)).toMatchObject({ status, stdout: '', stderr: '' })
    expect(read('结果.txt')).toBe(tankwar(command).stdout)
  })

  test.each([
    ['convert map.tank --to grid', 'map.tank'],
    ['convert map.tank --to grid', join(folder, 'map.tank')],
    ['convert map.tank --to grid', 'link.tank'],
    ['compare map.tank --run-file run.txt', 'run.txt'],
    ['grade map.tank 一班', 'map.tank'],
    ['grade map.tank 一班', '一班/张三.txt'],
    ['grade map.tank 一班/*.txt', '一班/张三.txt'],
    ['judge battle-city cases.in', 'cases.in'],
  ])('%s does not replace its input %s', (command, out) => {
    expect(tankwar([...command.split(' '), '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${out}: is an input of this command`),
    })
    expect(['map.tank', 'run.txt', '一班/张三.txt', 'cases.in'].map(read)).toEqual([
      MAP,
      'RFMM',
      'RFMM',
      '1 3\nYBT\n0 0\n',
    ])
  })

  test('a file on standard input is an input too', () => {
    const input = openSync(join(folder, 'map.tank'), 'r')
    const args = [COMMAND, 'solve', '-', '--out', 'map.tank']
    const { status } = spawnSync(process.execPath, args, { cwd: folder, stdio: [input, 'pipe', 'pipe'] })
    closeSync(input)
    expect([status, read('map.tank')]).toEqual([2, MAP])
  })

  test('bad input leaves the earlier result alone', () => {
    write('kept.tank', MAP)
    expect([tankwar('convert - --out kept.tank', 'TQX').status, read('kept.tank')]).toEqual([2, MAP])
  })

  test('a place that cannot be written is named, with the cause', () => {
    expect(tankwar('convert map.tank --out 一班')).toMatchObject({
      status: 2,
      stderr: '一班: cannot be written: it is a folder\n',
    })
  })

  test('- is standard output', () => {
    expect(tankwar('convert map.tank --out -').stdout).toBe(MAP)
  })

  test("grade takes its format from the file's name, and does not grade its earlier marks", () => {
    write('二班/李四.txt', 'RFMM')
    const csv = tankwar('grade map.tank 二班 --csv').stdout
    const command = 'grade map.tank 二班 --out 二班/marks.CSV'
    expect([tankwar(command).status, tankwar(command).status, read('二班/marks.CSV')]).toEqual([0, 0, csv])
    tankwar('grade map.tank run.txt --out marks.json')
    expect(JSON.parse(read('marks.json'))).toMatchObject([{ status: 'optimal' }])
  })

  test('generate writes a test set to any name but that of a map file', () => {
    mkdirSync(join(folder, 'folder.tank'))
    for (const out of ['set', 'set.v2', 'folder.tank', 'counted.tank --count 1']) {
      tankwar(`generate --seed 1 --out ${out}`)
      expect(readdirSync(join(folder, out.split(' ')[0]))).toHaveLength(3)
    }
  })
})

describe('a closed pipe leaves the status alone', () => {
  // Each command warns that the search ignores the ammo, and then prints.
  test.each([
    ['stdout', 'T.X', 0],
    ['stdout', 'TRX', 1],
    ['stderr', 'T.X', 0],
    ['stderr', 'TRX', 1],
    ['stderr', 'TQX', 2],
    ['stdout stderr', 'T.X', 0],
  ])('%s, on %s', async (closed, map, status) => {
    const child = spawn(process.execPath, [COMMAND, 'solve', '-', '--search', 'bfs', '--ammo', '1'])
    const pipes = [child.stdout, child.stderr].filter((_, i) => closed.includes(['stdout', 'stderr'][i]))
    await Promise.all(pipes.map((pipe) => once(pipe.destroy(), 'close')))
    child.stdin.end(map)
    expect(await once(child, 'exit')).toEqual([status, null])
  })
})

test.runIf(process.platform === 'linux' && existsSync('/dev/full'))(
  'a full disk is not a closed pipe',
  () => {
    const full = openSync('/dev/full', 'w')
    const args = [COMMAND, 'solve', 'map.tank']
    const result = spawnSync(process.execPath, args, {
      cwd: folder,
      env: ENGLISH,
      stdio: ['pipe', full, 'pipe'],
    })
    closeSync(full)
    expect([result.status, String(result.stderr)]).toEqual([2, expect.stringContaining('ENOSPC')])
  },
)
