import { chmod } from 'node:fs/promises'
import { defineConfig } from 'vite'

// One CommonJS file with its libraries inside: the quickest thing for Node.js to start.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: 'tankwar.cjs', postBanner: '#!/usr/bin/env node' },
    },
  },
  plugins: [{ name: 'executable', writeBundle: () => chmod('out/cli/tankwar.cjs', 0o755) }],
})
