import type { PieceKind } from '../../../core/labs/xiangqi/position'
import type { Point } from '../../../core/map/geometry'
import type { Palette } from '../../art/palette'
import { disc, label, type Pen } from '../../art/pen'
import { atCell, centreOf, type View } from '../../board/view'

/** Black has only its general. */
export type Face = PieceKind | 'black'

const GLYPHS: Record<Face, string> = { black: '将', G: '帅', R: '车', H: '马', C: '炮' }
const LEAST_LETTERED = 36

const DARK_WOOD = { board: '#3a3028', lines: '#96805f', river: '#1f4468', words: '#c2ad8c', tray: '#29221c' }
const LIGHT_WOOD = { board: '#ecd7ac', lines: '#8a6a3c', river: '#b4d3ec', words: '#6b4f26', tray: '#d9bf8c' }

export function woodOf(palette: Palette): typeof DARK_WOOD {
  return palette.isDark ? DARK_WOOD : LIGHT_WOOD
}

/** A red piece also wears the letter that the judge's input gives it. */
export function drawPiece(pen: Pen, view: View, cell: Point, face: Face): void {
  const [body, ink] = face === 'black' ? ['#1d222b', '#f2f5f9'] : ['#fbf0d9', '#bd1f2a']
  atCell(pen, view, cell, 0, () => {
    disc(pen, 'rgb(0 0 0 / 0.3)', 0, 0.04, 0.44)
    disc(pen, face === 'black' ? '#6b7686' : '#c9a66b', 0, 0, 0.44)
    disc(pen, body, 0, -0.01, 0.415)
    disc(pen, ink, 0, -0.01, 0.365)
    disc(pen, body, 0, -0.01, 0.345)
  })
  const { x, y } = centreOf(view, cell)
  const { scale } = view
  label(pen, ink, GLYPHS[face], x, y + scale * 0.01, scale * 0.44)
  if (face === 'black' || scale < LEAST_LETTERED) return
  disc(pen, ink, x + scale * 0.31, y + scale * 0.31, scale * 0.14)
  label(pen, '#fff', face, x + scale * 0.31, y + scale * 0.32, scale * 0.2)
}
