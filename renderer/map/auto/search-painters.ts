import { SEARCH_COLOURS, type Rgb } from '../../../core/figure/inks'
import type { CellLabel, SearchMarks } from '../../../core/figure/overlays'
import type { Board } from '../../../core/map/draft'
import { cellsInRect, indexOf, pointAt } from '../../../core/map/geometry'
import { fitLabels, LABEL_LINE } from '../../../core/trace/labels'
import { CELL_STATUS } from '../../../core/trace/trace'
import { box, disc, label, labelFont, type Pen } from '../../art/pen'
import { framePainter } from '../../board/overlays'
import { tintsPainter } from '../../board/tints'
import { stacked, visibleCells, type Painter } from '../../board/view'

// In pixels at the usual size of text. Larger text enlarges the pixels, so fewer of them can still be read.
const LEAST_LABELLED_CELL = 22
const LEAST_FONT = 10

/** An opacity, out of 255. Without a label, only its tint says that a wall was reached. */
const ON_UNLABELLED_WALL = 130

const WAITING_TAG = { fill: '#7df0c0', ink: '#06281b' }
const EXPANDED_TAG = { fill: 'rgb(32 20 78 / 0.88)', ink: '#fff' }

/** Smaller cells are only tinted. */
export function hasLabels(cellSide: number, textSize: number): boolean {
  return cellSide * textSize >= LEAST_LABELLED_CELL
}

export function tintPainter(board: Board, { status }: SearchMarks, textSize: number): Painter {
  const colourAt = (cell: number): Rgb | null =>
    status[cell] === CELL_STATUS.unseen
      ? null
      : SEARCH_COLOURS[status[cell] === CELL_STATUS.waiting ? 'waiting' : 'expanded']
  const [near, far] = [tintsPainter(board, colourAt), tintsPainter(board, colourAt, ON_UNLABELLED_WALL)]
  return (pen, view) => (hasLabels(view.scale, textSize) ? near : far)(pen, view)
}

/** Labels fill a cell from its top left, and would hide a route through its middle. This moves one to the free corner. */
export function clearOfLabels(routes: Painter): Painter {
  return (pen, view) => routes(pen, { ...view, x: view.x + 0.33 * view.scale, y: view.y + 0.33 * view.scale })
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

function labelsPainter(board: Board, { status, labelsAt }: SearchMarks, textSize: number): Painter {
  return (pen, view) => {
    if (!hasLabels(view.scale, textSize)) return
    const side = view.scale - 2
    const emsOf = measurer(pen)
    const reached = [...cellsInRect(visibleCells(view, board))].filter(
      (cell) => status[indexOf(board, cell)] !== CELL_STATUS.unseen,
    )
    const { font, cells } = fitLabels(
      reached.map((cell) => labelsAt(indexOf(board, cell))),
      { side, leastFont: LEAST_FONT / textSize, emsOf },
    )
    const height = LABEL_LINE * font
    cells.forEach(({ lines, hasMore }, index) => {
      const [x, y] = [view.x + reached[index].x * view.scale + 1, view.y + reached[index].y * view.scale + 1]
      lines.forEach((line, row) => {
        const { fill, ink } = line.isWaiting ? WAITING_TAG : EXPANDED_TAG
        const [width, top] = [font * emsOf(line), y + row * height]
        box(pen, fill, x, top, width, height, font / 4)
        label(pen, ink, line.text, x + width / 2, top + height / 2 + 0.5, font)
      })
      if (hasMore) drawMore(pen, x + side, y + side, font)
    })
  }
}

/** Three dots on a white tag, whose bottom right corner is at x, y. */
function drawMore(pen: Pen, x: number, y: number, font: number): void {
  box(pen, '#fff', x - font, y - font / 2, font, font / 2, font / 4)
  for (const dot of [1, 2, 3]) disc(pen, '#000', x - (dot * font) / 4, y - font / 4, font / 11)
}

/** What goes over the pieces: each cell's costs, and the frames. */
export function marksPainter(board: Board, marks: SearchMarks, textSize: number): Painter {
  const frame = (cell: number | null, style: 'cursor' | 'alert'): Painter | null =>
    cell === null ? null : framePainter(pointAt(board, cell), style)
  return stacked(
    labelsPainter(board, marks, textSize),
    frame(marks.current, 'cursor'),
    frame(marks.astray, 'alert'),
  )
}
