import { pointAt, type Size } from '../../../core/map/geometry'
import type { QueueEntry } from '../../../core/search/teaching'
import { cellPainter, rgba } from '../../board/cell-image'
import { framePainter } from '../../board/overlays'
import { stacked, type Painter } from '../../board/view'

export interface Frontier {
  /** The entries waiting in the queue, the next to leave first. */
  waiting: QueueEntry[]
  paint: Painter
}

const WAITING = rgba(255, 178, 36, 130)
/** By how many of a cell's facings have been expanded. */
const EXPANDED = [0, 95, 120, 145, 170].map((alpha) => rgba(139, 108, 255, alpha))

/** A search as it stood after some expansions. */
export function frontierAt(board: Size, trace: readonly QueueEntry[], time: number): Frontier {
  const expansions = new Uint8Array(board.width * board.height)
  const waiting: QueueEntry[] = []
  let latest: QueueEntry | undefined
  for (const entry of trace) {
    if (entry.pushedAt > time) break
    if (entry.leftAt > time) waiting.push(entry)
    else if (entry.expanded) expansions[entry.cell]++
    if (entry.expanded && entry.leftAt === time) latest = entry
  }
  const waitingCells = new Set(waiting.map(({ cell }) => cell))
  const cells = cellPainter(board, (cell) =>
    expansions[cell] === 0 && waitingCells.has(cell) ? WAITING : EXPANDED[expansions[cell]],
  )
  return {
    waiting: waiting.sort((a, b) => a.priority - b.priority),
    paint: stacked(
      cells,
      latest && framePainter({ ...pointAt(board, latest.cell), width: 1, height: 1 }, 'cursor'),
    ),
  }
}
