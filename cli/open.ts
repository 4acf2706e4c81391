import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import { EXIT } from './terminal'

export function addOpen(program: Command): void {
  program.argument('[file]', 'a map to open in the app').action((file: string | undefined) => {
    if (file !== undefined && !existsSync(file)) {
      const commands = program.commands.map((command) => command.name()).join(', ')
      program.error(`error: '${file}' is neither a file nor a command (${commands})`)
    }
    const launcher = join(import.meta.dirname, '../../build/launch.mjs')
    const app = spawnSync(process.execPath, [launcher, ...(file ? [resolve(file)] : [])], {
      stdio: 'inherit',
    })
    process.exitCode = app.status ?? EXIT.badInput
  })
}
