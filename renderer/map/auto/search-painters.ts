import { SEARCH_COLOURS } from '../../../core/figure/inks'
import type { CellLabel, SearchMarks } from '../../../core/figure/overlays'
import type { Board } from '../../../core/map/draft'
import { cellsInRect, clamp, indexOf, pointAt } from '../../../core/map/geometry'
import { GROUND } from '../../../core/map/tiles'
import { CELL_STATUS } from '../../../core/trace/trace'
import { box, label, labelFont, type Pen } from '../../art/pen'
import { cellPainter, rgba } from '../../board/cell-image'
import { framePainter } from '../../board/overlays'
import { stacked, visibleCells, type Painter } from '../../board/view'

/** Smaller cells are only tinted. */
export const LEAST_LABELLED_CELL = 22
const LEAST_FONT = 10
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

/** The width of a label's tag, in ems. Labels repeat, so each is measured once. */
function measurer(pen: Pen): (line: CellLabel) => number {
  const known = new Map<string, number>()
  return ({ text }) => {
    if (!known.has(text)) {
      pen.font = labelFont(100)
      known.set(text, pen.measureText(text).width / 100 + 0.25)
    }
    return known.get(text) ?? 0
  }
}

/** For cells too narrow for g+h: the cheapest state alone, on two lines. */
function folded([cheapest]: readonly CellLabel[]): CellLabel[] {
  return cheapest.text.split(/(?=\+)/).map((text) => ({ ...cheapest, text }))
}

function labelsPainter(board: Board, { status, labelsAt }: SearchMarks): Painter {
  return (pen, view) => {
    if (view.scale < LEAST_LABELLED_CELL) return
    const room = view.scale - 2
    const emsOf = measurer(pen)
    const whole = [...cellsInRect(visibleCells(view, board))]
      .filter((cell) => status[indexOf(board, cell)] !== CELL_STATUS.unseen)
      .map((cell) => ({ cell, lines: labelsAt(indexOf(board, cell)) }))
    // One size for the whole board, which a glance can take in.
    const fitting = (cells: typeof whole): number =>
      cells.reduce((size, { lines }) => Math.min(size, room / Math.max(...lines.map(emsOf))), Infinity)
    const isFolded = fitting(whole) < LEAST_FONT && whole[0].lines[0].text.includes('+')
    const shown = isFolded ? whole.map(({ cell, lines }) => ({ cell, lines: folded(lines) })) : whole
    const size = Math.min(fitting(shown), room / (2 * LINE), clamp(view.scale / 3.8, 12, 26))
    const height = LINE * size

    for (const { cell, lines } of shown) {
      lines.slice(0, Math.floor(room / height + 0.01)).forEach((line, row) => {
        const { fill, ink } = line.isWaiting ? WAITING_TAG : EXPANDED_TAG
        const width = size * emsOf(line)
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
