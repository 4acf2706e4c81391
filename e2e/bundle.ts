import { join } from 'node:path'
import { build, type Rolldown } from 'vite'
import { ROOT } from './app'

/** A module and its imports as one script, which declares a variable `name` that holds its exports. */
export async function bundle(entry: string, name: string) {
  const lib = { entry: join(ROOT, entry), formats: ['iife' as const], name }
  const [built] = (await build({
    logLevel: 'warn',
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[]
  return built.output[0].code
}
