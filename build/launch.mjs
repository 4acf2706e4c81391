// Opens the built app. Both "npm start" and "tankwar [FILE]" end here.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { ensureRuntime } from './runtime.mjs'
import { root, stop } from './shell.mjs'
import { ensureSystemPackages, hasDisplay } from './system.mjs'

if (!hasDisplay) {
  stop('there is no display to open a window on. To solve a map here, run: npx tankwar solve FILE')
}
ensureSystemPackages()

const { executable } = ensureRuntime()
const isLinux = process.platform === 'linux'
const [program, ...launcher] = isLinux ? ['sh', join(root, 'build/linux-launcher.sh')] : [executable]
const env = {
  ...process.env,
  TANKWAR_ELECTRON: isLinux ? executable : undefined,
  // Editors built on Electron leave this set in their terminals, and it would start plain Node.js.
  ELECTRON_RUN_AS_NODE: undefined,
}
// npm runs scripts in the project's folder, but a file name is relative to where the user typed it.
const cwd = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : undefined
const app = spawnSync(program, [...launcher, root, ...process.argv.slice(2)], { stdio: 'inherit', env, cwd })
if (app.error) stop(`could not start ${executable}: ${app.error.message}`)
process.exit(app.status ?? 1)
