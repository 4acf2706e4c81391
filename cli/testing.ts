// Runs the built command for its tests.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterAll } from 'vitest'
import { bin } from '../package.json'

export const COMMAND = resolve(bin.tankwar)
/** LC_ALL outranks the language of every system. */
export const ENGLISH = { ...process.env, LC_ALL: 'C' }
export const CHINESE = { LC_ALL: 'zh_CN.UTF-8' }

/** The working folder of one test file. */
export const folder = mkdtempSync(join(tmpdir(), 'tankwar 命令 '))
afterAll(() => rmSync(folder, { recursive: true }))

/** A string is split at its spaces. */
export function tankwar(
  command: string | string[],
  input: string | Buffer = '',
  env: NodeJS.ProcessEnv = {},
): SpawnSyncReturns<string> {
  const args = typeof command === 'string' ? command.split(' ').filter(Boolean) : command
  const options = { cwd: folder, input, env: { ...ENGLISH, ...env } }
  return spawnSync(process.execPath, [COMMAND, ...args], { ...options, encoding: 'utf8' })
}

export function write(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), text)
}

export function read(path: string): string {
  return readFileSync(join(folder, path), 'utf8')
}
