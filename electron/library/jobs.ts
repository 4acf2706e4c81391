// Reading and solving for the cards, which must never hold up the window or a search that the user is waiting on.
import type { Reading } from '../../core/documents/kinds'
import type { FileFault } from '../../core/formats/fault'
import { parseMaps } from '../../core/formats/parse'
import type { Level } from '../../core/map/draft'
import type { Result } from '../../core/result'
import { solve } from '../../core/search/solve'
import type { Watch } from '../../core/search/watch'
import { readSource, type ReadSource } from '../files/read'
import type { MapRecord } from './entries'

const MOST_SOLVING_MS = 3000

class TooLong extends Error {}

export interface LibraryJobs {
  optimum: { request: Level; reply: MapRecord['optimum'] }
  readForCard: { request: { source: Uint8Array; known: Reading }; reply: Result<ReadSource, FileFault> }
  readMaps: { request: Uint8Array; reply: ReturnType<typeof parseMaps> }
}

function optimum(level: Level, watch: Watch): MapRecord['optimum'] {
  const deadline = performance.now() + MOST_SOLVING_MS
  const impatiently: Watch = (work) => {
    watch(work)
    if (performance.now() > deadline) throw new TooLong()
  }
  try {
    const solution = solve(level, { watch: impatiently })
    if (solution.kind === 'solved') return solution.tally.cost
    return solution.kind === 'limit' ? 'unknown' : 'none'
  } catch (error) {
    if (error instanceof TooLong) return 'unknown'
    throw error
  }
}

export const LIBRARY_WORK = {
  optimum,
  readForCard: readSource,
  readMaps: (source: Uint8Array) => parseMaps(source),
}
