import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['{cli,core,electron,renderer}/**/*.test.ts'], testTimeout: 60_000 },
})
