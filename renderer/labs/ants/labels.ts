// The numbers on a point of the map. Each keeps to room of its own inside the point's cell, so none can overlap.
import type { AntView } from '../../../core/labs/ants/frame'
import type { Rect } from '../../../core/map/geometry'

/** Pixels a cell, below which numbers are left off the board. */
const LEAST_LABELLED = 28
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' })

/** In pixels from the cell's upper left corner. */
export interface Label extends Rect {
  readonly kind: 'pheromone' | 'hp' | 'level'
  readonly text: string
  readonly size: number
}

/** A number is exact if it fits, else rounded as in 12K, else left out. The level takes what room the others leave. */
export function labelsOf(scale: number, pheromone: number, ant?: Pick<AntView, 'hp' | 'level'>): Label[] {
  if (scale < LEAST_LABELLED) return []
  const size = Math.max(9, Math.min(13, scale * 0.17))
  const height = size * 1.24
  const widthOf = (text: string): number => size * (0.62 * text.length + 0.4)
  const fitted = (kind: Label['kind'], texts: string[], y: number, room = scale - 2): Label[] =>
    texts
      .map((text) => ({ kind, text, size, x: 1, y, width: widthOf(text), height }))
      .filter(({ width }) => width <= room)
      .slice(0, 1)
  const spellings = (amount: number): string[] => [String(amount), COMPACT.format(amount)]

  const [top, bottom] = [scale * 0.13, scale - height - 0.5]
  const scent = pheromone > 0 ? fitted('pheromone', spellings(pheromone), bottom) : []
  if (!ant) return scent
  const level = fitted('level', [`L${ant.level}`], bottom, scale - 3 - (scent.at(0)?.width ?? 0))
  return [
    ...scent,
    ...fitted('hp', spellings(ant.hp), top),
    ...level.map((label) => ({ ...label, x: scale - 1 - label.width })),
  ]
}
