// Only "npm run dev" builds this in. The page keeps its origin and its policy, so there is nothing to loosen.
import { watchFile } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { MainWindow } from './window'

const POLL_MS = 200

/** The page's file names its bundles by their content, and is written after them. */
export function reloadOnBuild(window: MainWindow): void {
  const page = join(app.getAppPath(), 'out/renderer/index.html')
  watchFile(page, { interval: POLL_MS }, ({ size }) => size > 0 && window.reload())
}
