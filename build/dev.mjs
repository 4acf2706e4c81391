// Opens the app, and builds the page again at each change. The app reloads it and brings back any unsaved work.
import { spawn } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureDependencies } from './prepare.mjs'
import { root, say } from './shell.mjs'

ensureDependencies()
// What is built here must never be taken for the real build.
rmSync(join(root, 'out/.built'), { force: true })
const { resolveConfig } = await import('electron-vite')
const { build } = await import('vite')
const options = {
  configFile: 'build/app.vite.config.ts',
  mode: 'development',
  logLevel: /** @type {const} */ ('warn'),
}
const { main, preload, renderer } = (await resolveConfig(options, 'build', 'development')).config ?? {}

say('building')
await build(main)
await build(preload)
const watcher = await build({
  ...renderer,
  build: { ...renderer?.build, minify: false, emptyOutDir: false, watch: {} },
})
if (!('on' in watcher)) throw new Error('the build is not watching')

let isOpen = false
watcher.on('event', ({ code }) => {
  if (code !== 'END') return
  say(isOpen ? 'reloading the page' : 'watching the page; after a change to the main process, start again')
  if (isOpen) return
  isOpen = true
  const app = spawn(process.execPath, [join(root, 'build/launch.mjs'), ...process.argv.slice(2)], {
    stdio: 'inherit',
  })
  app.on('exit', (status) => process.exit(status ?? 1))
})
