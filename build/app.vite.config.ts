import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

// Libraries are bundled, so a package needs no node_modules. A sandboxed preload must be CommonJS.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const
const bundled = { externalizeDeps: false, minify: true }

export default defineConfig({
  main: { build: { ...bundled, rolldownOptions: { input: 'electron/index.ts', output: commonJs } } },
  preload: { build: { ...bundled, rolldownOptions: { input: 'electron/preload.ts', output: commonJs } } },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: 'renderer/index.html',
        // Each file is a round trip to the main process, so all that the home screen needs is kept in one.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
})
