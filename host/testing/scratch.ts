import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { finishWrites } from '../write'

/** An empty folder that lasts as long as the calling test. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tankwar-')))
  onTestFinished(async () => {
    await finishWrites()
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  })
  return folder
}
