import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { Script } from 'node:vm'
import { defineConfig } from 'vite'

const BUNDLE = 'out/cli/command.js'
const STARTER = 'out/cli/tankwar.cjs'

function addStarter(): void {
  // Every function is compiled now; the flag goes back first, or V8 would reject the result at start.
  setFlagsFromString('--no-lazy')
  const script = new Script(readFileSync(BUNDLE, 'utf8'))
  setFlagsFromString('--lazy')
  writeFileSync(`${BUNDLE}.cache`, script.createCachedData())
  copyFileSync('cli/start.cjs', STARTER)
  chmodSync(STARTER, 0o755)
}

// One function with its libraries inside, which the starter calls.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      output: {
        format: 'cjs',
        entryFileNames: 'command.js',
        postBanner: "(function (require, __dirname, exports) { 'use strict';",
        postFooter: '})',
      },
    },
  },
  plugins: [{ name: 'starter', writeBundle: addStarter }],
})
