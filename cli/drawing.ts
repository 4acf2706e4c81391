import { rowsOf } from '../core/formats/write'
import type { Route } from '../core/game/replay'
import { startState, step } from '../core/game/step'
import { actionAt } from '../core/map/attempt'
import { pieceAt, tileAt, type Level } from '../core/map/draft'
import { isBattle } from '../core/map/enemies'
import { cellsOnLine, pointAt, type Point } from '../core/map/geometry'
import { GROUND } from '../core/map/tiles'
import { t } from './terminal'

const MOST_DRAWN_COLUMNS = 80

export const listOf = (cells: readonly Point[]): string => cells.map(({ x, y }) => `(${x},${y})`).join(', ')

/** What a route's shots clear, in order. In a battle they may land far from it. */
function clearedBy(level: Level, actions: string): { walls: Point[]; enemies: Point[] } {
  const [walls, enemies]: Point[][] = [[], []]
  let state = startState(level)
  for (let i = 0; i < actions.length; i++) {
    const next = step(state, actionAt(actions, i))
    for (const event of next.events) {
      if (event.kind === 'fired' && event.impact === 'fell') walls.push(event.to)
      if (event.kind === 'fired' && event.impact === 'destroyed') enemies.push(event.to)
    }
    state = next.state
  }
  return { walls, enemies }
}

/** A map with a route on it, as lines of text. Arrows are enemies in a battle, so its route is drawn in letters. */
export function drawing(level: Level, { actions, corners, order }: Route): string[] {
  const { walls, enemies } = clearedBy(level, actions)
  const destroyed = enemies.length > 0 ? [t('cli.destroyed', { cells: listOf(enemies) })] : []
  if (level.width > MOST_DRAWN_COLUMNS)
    return [t('cli.tooWideToDraw', { limit: MOST_DRAWN_COLUMNS }), ...destroyed]
  const rows = rowsOf(level).map((row) => row.split(''))
  const [up, right, down, left] = isBattle(level) ? 'urdl' : '^>v<'
  for (let i = 1; i < corners.length; i++) {
    const [from, to] = [pointAt(level, corners[i - 1]), pointAt(level, corners[i])]
    const arrow = to.x > from.x ? right : to.x < from.x ? left : to.y > from.y ? down : up
    for (const cell of cellsOnLine(from, to))
      if (!pieceAt(level, cell) && tileAt(level, cell) === GROUND) rows[cell.y][cell.x] = arrow
  }
  for (const { x, y } of walls) rows[y][x] = '*'
  if (order.length > 1)
    order.forEach((star, i) => (rows[level.stars[star].y][level.stars[star].x] = `${i + 1}`))
  const gap = 2 * level.width <= MOST_DRAWN_COLUMNS ? ' ' : ''
  const legend = t(isBattle(level) ? 'cli.battleLegend' : 'cli.legend')
  return [...rows.map((row) => row.join(gap)), '', legend, ...destroyed]
}
