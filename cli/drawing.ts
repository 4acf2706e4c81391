import { rowsOf } from '../core/formats/write'
import type { Route } from '../core/game/replay'
import { pieceAt, tileAt, type Level } from '../core/map/draft'
import { cellsOnLine, pointAt } from '../core/map/geometry'
import { GROUND } from '../core/map/tiles'
import { t } from './terminal'

const MOST_DRAWN_COLUMNS = 80

/** A map with a route on it, as lines of text. */
export function drawing(level: Level, { corners, order }: Route): string[] {
  if (level.width > MOST_DRAWN_COLUMNS) return [t('cli.tooWideToDraw', { limit: MOST_DRAWN_COLUMNS })]
  const rows = rowsOf(level).map((row) => row.split(''))
  for (let i = 1; i < corners.length; i++) {
    const [from, to] = [pointAt(level, corners[i - 1]), pointAt(level, corners[i])]
    const arrow = to.x > from.x ? '>' : to.x < from.x ? '<' : to.y > from.y ? 'v' : '^'
    for (const cell of cellsOnLine(from, to)) {
      if (pieceAt(level, cell)) continue
      rows[cell.y][cell.x] = tileAt(level, cell) === GROUND ? arrow : '*'
    }
  }
  if (order.length > 1)
    order.forEach((star, i) => (rows[level.stars[star].y][level.stars[star].x] = `${i + 1}`))
  const gap = 2 * level.width <= MOST_DRAWN_COLUMNS ? ' ' : ''
  return [...rows.map((row) => row.join(gap)), '', t('cli.legend')]
}
