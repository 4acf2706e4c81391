// The solver of release 0.1.0, taken from the repository's history, to time today's against.
import { spawnSync } from 'node:child_process'
import { join, relative } from 'node:path'
import type { Level } from '../../core/map/draft'
import type { Solution } from '../../core/search/solve'
import { ROOT } from '../app'
import { load } from './bundled'

const RELEASE = '6b1ed9b'

/** For maps with one star. Null without git, tar or the history. */
export async function releasedSolver(folder: string): Promise<((level: Level) => Solution) | null> {
  const archive = spawnSync('git', ['archive', RELEASE, 'core'], { cwd: ROOT, maxBuffer: 2 ** 26 })
  if (
    archive.status !== 0 ||
    spawnSync('tar', ['-xf', '-'], { cwd: folder, input: archive.stdout }).status !== 0
  )
    return null
  const { solve } = await load(relative(ROOT, join(folder, 'core/search/solve.ts')), 'released')
  return (level) => solve({ ...level, star: level.stars[0] })
}
