import { minus, pointAt } from '../../../map/geometry'
import { mayEnter, neighbourOf } from '../board'
import type { Pilot } from './pilot'

const TIE_ORDER = ['up', 'left', 'down', 'right'] as const

export function greedyPilot(): Pilot {
  return (board) => {
    const distance = (cell: number): number => {
      const { x, y } = minus(pointAt(board, cell), pointAt(board, board.food))
      return Math.abs(x) + Math.abs(y)
    }
    return TIE_ORDER.map((facing) => neighbourOf(board, board.head, facing))
      .filter((cell) => mayEnter(board, cell))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, 1)
  }
}
