import { SEARCH_COLOURS } from '../../../core/figure/inks'
import type { CellLabel, SearchMarks } from '../../../core/figure/overlays'
import type { Board } from '../../../core/map/draft'
import { cellsInRect, clamp, indexOf, pointAt } from '../../../core/map/geometry'
import { GROUND } from '../../../core/map/tiles'
import { CELL_STATUS } from '../../../core/trace/trace'
import { box, label } from '../../art/pen'
import { cellPainter, rgba } from '../../board/cell-image'
import { framePainter } from '../../board/overlays'
import { stacked, visibleCells, type Painter } from '../../board/view'

/** Smaller cells are only tinted. */
export const LEAST_LABELLED_CELL = 20
const LEAST_FONT = 11
const LINE = 1.2

const WAITING_TAG = { fill: '#7df0c0', ink: '#06281b' }
const EXPANDED_TAG = { fill: 'rgb(32 20 78 / 0.88)', ink: '#fff' }

/** Walls are tinted less where they have a label, so that they can still be told apart. */
export function tintPainter(board: Board, { status }: SearchMarks): Painter {
  const painterWith = (onWall: number): Painter =>
    cellPainter(board, (cell) => {
      if (status[cell] === CELL_STATUS.unseen) return 0
      const [red, green, blue] = SEARCH_COLOURS[status[cell] === CELL_STATUS.waiting ? 'waiting' : 'expanded']
      return rgba(red, green, blue, board.tiles[cell] === GROUND ? 125 : onWall)
    })
  const [near, far] = [painterWith(50), painterWith(190)]
  return (pen, view) => (view.scale < LEAST_LABELLED_CELL ? far : near)(pen, view)
}

function emsOf({ text }: CellLabel): number {
  return 0.58 * text.length + (/\d$/.test(text) ? 0.2 : 0.55)
}

/** Where g+h is too wide for its cell, the cheapest state alone is shown, on two lines. */
function linesFor(labels: readonly CellLabel[], room: number): readonly CellLabel[] {
  if (labels.every((line) => emsOf(line) * (LEAST_FONT - 1) <= room)) return labels
  return labels[0].text.split(/(?=\+)/).map((text) => ({ ...labels[0], text }))
}

function labelsPainter(board: Board, { status, labelsAt }: SearchMarks): Painter {
  return (pen, view) => {
    if (view.scale < LEAST_LABELLED_CELL) return
    const room = view.scale - 2
    for (const cell of cellsInRect(visibleCells(view, board))) {
      if (status[indexOf(board, cell)] === CELL_STATUS.unseen) continue
      const labels = labelsAt(indexOf(board, cell))
      const lines = linesFor(labels, room)
      const most = lines === labels ? clamp(view.scale / 3.8, LEAST_FONT, 26) : room / (LINE * lines.length)
      const size = Math.min(most, ...lines.map((line) => room / emsOf(line)))
      lines.slice(0, Math.floor(room / (LINE * size) + 0.01)).forEach((line, row) => {
        const { fill, ink } = line.isWaiting ? WAITING_TAG : EXPANDED_TAG
        const [width, height] = [size * emsOf(line), LINE * size]
        const [x, y] = [view.x + cell.x * view.scale + 1, view.y + cell.y * view.scale + 1 + row * height]
        box(pen, fill, x, y, width, height, size / 4)
        label(pen, ink, line.text, x + width / 2, y + height / 2 + 0.5, size)
      })
    }
  }
}

/** What goes over the pieces: each cell's costs, and the frames. */
export function marksPainter(board: Board, marks: SearchMarks): Painter {
  const frame = (cell: number | null, style: 'cursor' | 'alert'): Painter | null =>
    cell === null ? null : framePainter({ ...pointAt(board, cell), width: 1, height: 1 }, style)
  return stacked(labelsPainter(board, marks), frame(marks.current, 'cursor'), frame(marks.astray, 'alert'))
}
