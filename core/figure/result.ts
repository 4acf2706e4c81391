// A result as a picture for a chat: the map as it starts, the medal and the cost. It is given no route, so it can show none.
import type { Puzzle } from '../map/draft'
import type { Score } from '../text/result'
import type { Translate } from '../text/translate'
import { darker, lighter } from './art/drawing'
import type { Landscape } from './art/landscapes'
import { MEDAL_SIZE, medalDrawing } from './art/medal'
import { svgOf } from './art/screen'
import { layered } from './figure'
import { inksOf, WHITE } from './inks'
import { documentOf, type Figure } from './page'
import { createSheet } from './sheet'
import { box, placed, text, wrapped } from './svg'

const [WIDTH, MARGIN, HEADING] = [480, 28, 150]
const ROOM = WIDTH - 2 * MARGIN
const MOST_CELL = 72

export interface Result extends Score {
  readonly title: string
  readonly optimum: number
  readonly landscape: Landscape
}

export function drawResult(puzzle: Puzzle, t: Translate, result: Result): Figure {
  const { title, medal, assisted, landscape } = result
  const inks = { ...inksOf('screen', true), paper: darker(landscape.frame, 0.55) }
  const sheet = createSheet(puzzle, inks, landscape, false)
  const cell = Math.min(MOST_CELL, ROOM / Math.max(puzzle.width, puzzle.height))
  const [width, height] = [puzzle.width * cell, puzzle.height * cell]
  const corner = { x: (WIDTH - width) / 2, y: HEADING }
  const board = layered(sheet, puzzle, t, {}).parts.map(({ drawing }) => drawing)

  const scale = 0.84
  const left = MARGIN + scale * MEDAL_SIZE.width + 12
  const quiet = lighter(landscape.frame, 0.75)
  const line = (words: string, y: number, size: number, fill: string, weight?: 'bold'): string => {
    const [shown] = wrapped(words, size, WIDTH - MARGIN - left, 1)
    return text(shown, { x: left, y }, size, { fill, 'font-weight': weight })
  }
  const medalName = t(`medal.${medal}`)
  const bottom = Math.ceil(HEADING + height + 56)
  return documentOf(sheet, { width: WIDTH, height: bottom }, title, [
    placed({ x: MARGIN - 6, y: 20 }, scale, svgOf(medalDrawing(medal))),
    line(title, 44, 22, WHITE, 'bold'),
    line(t('result.costs', result), 79, 20, inks.run, 'bold'),
    line(assisted ? t('helped.medal', { medal: medalName }) : medalName, 109, 16, quiet),
    box(corner.x - 6, corner.y - 6, width + 12, height + 12, { rx: 8, fill: lighter(landscape.frame, 0.15) }),
    placed(corner, cell / sheet.cell, board),
    text(t('app.name'), { x: WIDTH / 2, y: bottom - 26 }, 15, { fill: quiet, 'text-anchor': 'middle' }),
  ])
}
