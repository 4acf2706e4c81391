// A gesture runs from press to release, by pointer or by cell cursor, and becomes one undo step.
import { emptyDraft, pieceAt, type Draft } from '../../core/map/draft'
import {
  cellsAroundRect,
  cellsOnLine,
  HEADING,
  isInside,
  minus,
  nearestInside,
  ORIGIN,
  plus,
} from '../../core/map/geometry'
import { rectBetween, rectHolds, samePoint, type Facing, type Point } from '../../core/map/geometry'
import { brushAt, floodFill, isPiece, movePiece, paint, placePiece, removePieces } from '../../core/map/paint'
import { stamp } from '../../core/map/region'
import { GROUND, tileNamed, type Piece } from '../../core/map/tiles'
import type { PointerTool } from '../board/pointer'
import { commit, shownDraft, useDocument } from '../document/store'
import { camera } from '../play/mode'
import { announce } from '../shell/notices'
import { t } from '../shell/store'
import { drop, landing, lift } from './selection'
import { chooseBrush, useEditor, type Selection } from './store'

interface Gesture {
  /** The draft as it would be if the gesture ended on this cell. */
  to(cell: Point): Draft
  end?(): void
}

let active: { gesture: Gesture; base: Draft; last: Point } | null = null

function stroke(base: Draft, start: Point, tile: number): Gesture {
  let [draft, last] = [base, start]
  return {
    to(cell) {
      draft = paint(draft, cellsOnLine(last, cell), tile)
      last = cell
      return draft
    },
  }
}

function rectangle(base: Draft, start: Point, tile: number, isHollow: boolean): Gesture {
  return {
    to(cell) {
      const rect = rectBetween(nearestInside(base, start), nearestInside(base, cell))
      if (isHollow) return paint(base, cellsAroundRect(rect), tile)
      const block = emptyDraft(rect)
      block.tiles.fill(tile)
      return stamp(base, block, rect)
    },
  }
}

function carry(base: Draft, piece: Piece): Gesture {
  return { to: (cell) => placePiece(base, piece, nearestInside(base, cell)) }
}

function select(base: Draft, start: Point): Gesture {
  return {
    to(cell) {
      useEditor.setState({ selection: { rect: rectBetween(start, nearestInside(base, cell)) } })
      return base
    },
  }
}

function moveSelection(selection: Selection, start: Point): Gesture {
  const floating = lift(selection)
  let rect = selection.rect
  return {
    to(cell) {
      rect = landing(floating, plus(selection.rect, minus(cell, start)))
      useEditor.setState({ selection: { rect } })
      return stamp(floating.under, floating.clip, rect)
    },
    end: () => drop(floating, rect),
  }
}

function gestureAt(base: Draft, start: Point, erases: boolean): Gesture | null {
  const { tool, brush, selection, isHollow } = useEditor.getState()
  // The eraser takes a piece only when it starts on it, so that sweeping past cannot lose one.
  if (erases || tool === 'eraser')
    return stroke(
      removePieces(base, (cell) => samePoint(cell, start)),
      start,
      GROUND,
    )
  if (!isInside(base, start)) {
    useEditor.setState({ selection: null })
    return null
  }
  if (tool === 'select')
    return selection && rectHolds(selection.rect, start)
      ? moveSelection(selection, start)
      : select(base, start)
  if (tool === 'picker') {
    chooseBrush(brushAt(base, start))
    return null
  }

  if (pieceAt(base, start)) return { to: (cell) => movePiece(base, start, nearestInside(base, cell)) }
  if (isPiece(brush)) return carry(base, brush)
  const tile = tileNamed(brush)
  if (tool === 'line') return { to: (cell) => paint(base, cellsOnLine(start, cell), tile) }
  if (tool === 'rectangle') return rectangle(base, start, tile, isHollow)
  if (tool === 'brush') return stroke(base, start, tile)
  const filled = floodFill(base, start, tile)
  return { to: () => filled }
}

/** An undo or another map may have arrived since the press, and then the gesture is void. */
function current(): typeof active {
  if (active && active.base !== useDocument.getState().history.draft) active = null
  return active
}

function dragTo(cell: Point): void {
  const held = current()
  if (!held) return
  held.last = cell
  useDocument.setState({ preview: held.gesture.to(cell) })
}

function begin(cell: Point, erases: boolean): void {
  finishGesture()
  const base = useDocument.getState().history.draft
  const gesture = gestureAt(base, cell, erases)
  active = gesture && { gesture, base, last: cell }
  dragTo(cell)
}

export function finishGesture(): void {
  const held = current()
  active = null
  if (held?.gesture.end) held.gesture.end()
  else if (held) commit(shownDraft(useDocument.getState()))
}

export function cancelGesture(): void {
  active = null
  useDocument.setState({ preview: null })
  useEditor.setState({ selection: null })
}

function point(cell: Point | null): void {
  const cursor = cell && isInside(useDocument.getState().history.draft, cell) ? cell : null
  if (!samePoint(cursor, useEditor.getState().cursor)) useEditor.setState({ cursor })
  if (cell && !samePoint(cell, active?.last ?? null)) dragTo(cell)
}

export const POINTER: PointerTool = { press: begin, move: point, release: finishGesture }

function cursorNow(): Point {
  const { draft } = useDocument.getState().history
  return nearestInside(draft, useEditor.getState().cursor ?? draft.tank ?? ORIGIN)
}

function tellCursor(): void {
  const cell = cursorNow()
  const tile = t(`tile.${brushAt(shownDraft(useDocument.getState()), cell)}`)
  announce(t(active ? 'told.cursorHeld' : 'told.cursor', { ...cell, tile }))
}

export function moveCursor(facing: Facing): void {
  const cell = nearestInside(useDocument.getState().history.draft, plus(cursorNow(), HEADING[facing]))
  point(cell)
  camera.follow(cell)
  tellCursor()
}

/** A click at the cursor; or, with `holds`, a press that lasts until the next. */
export function pressAtCursor(holds: boolean): void {
  const wasHeld = current() !== null
  point(cursorNow())
  if (!wasHeld) begin(cursorNow(), false)
  if (wasHeld || !holds) finishGesture()
  tellCursor()
}
