import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))
export const isRoot = process.getuid?.() === 0

/** @param {string} message @returns {void} */
export function say(message) {
  console.error(`tankwar: ${message}`)
}

/** @param {string} message @returns {never} */
export function stop(message) {
  say(message)
  process.exit(2)
}

/**
 * Runs a program in the project's folder, and ends this script if it fails.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] @returns {void}
 */
export function run(program, args, env = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
  if (result.error) stop(`could not run ${program}: ${result.error.message}`)
  if (result.status !== 0) process.exit(result.status ?? 1)
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program @param {string[]} args @returns {string | null}
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 26 })
  return result.status === 0 ? result.stdout : null
}

/**
 * A package's command as a script for Node.js, which needs no shell on any system.
 * @param {string} packageName @param {string} [command] @returns {string}
 */
export function toolPath(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}

/** @returns {string} */
export function electronPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/** @param {string} script @param {string[]} args @param {NodeJS.ProcessEnv} [env] @returns {void} */
export function runNode(script, args, env) {
  run(process.execPath, [script, ...args], env)
}
