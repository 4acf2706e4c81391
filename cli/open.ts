import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import { EXIT, Stop, t } from './terminal'

/** Answers with the app's own exit status. */
export function run(file: string | undefined, { sandbox }: { sandbox: boolean }, program: Command): number {
  if (file !== undefined && !existsSync(file)) {
    const commands = program.commands.map((command) => command.name()).join(', ')
    throw new Stop(t('cli.usage.noSuchCommand', { word: file, commands }))
  }
  const launcher = join(import.meta.dirname, '../../build/launch.mjs')
  const args = [...(sandbox ? [] : ['--no-sandbox']), ...(file ? [resolve(file)] : [])]
  return spawnSync(process.execPath, [launcher, ...args], { stdio: 'inherit' }).status ?? EXIT.badInput
}
