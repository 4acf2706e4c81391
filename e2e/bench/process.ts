import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from '../app'
import { expect } from '../fixtures'
import { median } from './measure'

export const TANKWAR = join(ROOT, 'out/cli/tankwar.cjs')

// Extra certificates add tens of milliseconds to every start of Node.js, which would flatter a ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

/** The median milliseconds of a whole Node.js process. */
export function timeProcess(...args: string[]): number {
  return median(() => expect(spawnSync(process.execPath, args, { env }).status).toBe(0), 21)
}
