// What stands on the board: the tank, the stars and the badges.
import type { Mistake } from '../coach/mistakes'
import { starAt, type Puzzle } from '../map/draft'
import { cellsOnLine, pointAt, samePoint, type Facing, type Point } from '../map/geometry'
import { LETTERS } from '../text/review'
import type { Translate } from '../text/translate'
import type { ArtName } from './art/print'
import { BLACK, WHITE } from './inks'
import type { Key, Part } from './part'
import type { ShownRoute } from './routes'
import type { Sheet } from './sheet'
import { box, disc, placed, stroke, text, textWidth, turned, type Attributes } from './svg'
import { letterPlace, ringsOn, shotsAfar } from './ways'

/** Pieces never shrink below this, so that they can be found on a huge map. */
const LEAST_PIECE = 14

type BadgeColours = readonly [fill: string, ink: string, rim: string]

export interface Pieces {
  readonly tank: Point | null
  readonly facing: Facing
  /** Places in the puzzle's list of stars. */
  readonly taken: readonly number[]
}

export function lossText(loss: number | null): string {
  return loss === null ? '×' : `+${loss}`
}

/** The places of the stars in the order in which a route reaches them. */
function starOrder(puzzle: Puzzle, corners: Int32Array): number[] {
  const order = new Set<number>()
  for (let i = 1; i < corners.length && order.size < puzzle.stars.length; i++) {
    for (const cell of cellsOnLine(pointAt(puzzle, corners[i - 1]), pointAt(puzzle, corners[i]))) {
      if (starAt(puzzle, cell) >= 0) order.add(starAt(puzzle, cell))
    }
  }
  return [...order]
}

function badge(words: string, centre: Point, height: number, [fill, ink, rim]: BadgeColours): string {
  const size = 0.6 * height
  const width = Math.max(height, textWidth(words, size) + 0.2 * height)
  const outline = { rx: height / 2, fill, stroke: rim, 'stroke-width': height / 14 }
  return (
    box(centre.x - width / 2, centre.y - height / 2, width, height, outline) +
    text(words, centre, size, { fill: ink, 'text-anchor': 'middle', 'font-weight': 'bold' })
  )
}

/** In a top corner of its cell, so that what stands there still shows. `side` is -1 for the left and 1 for the right. */
function cornerBadge(
  sheet: Sheet,
  words: string,
  cell: Point | number,
  side: number,
  colours: BadgeColours,
): string {
  const { x, y } = sheet.centreOf(cell)
  const height = Math.max(0.42 * Math.min(sheet.cell, 48), 13 * sheet.unit)
  const shift = Math.max(0.27 * sheet.cell, 0.5 * height)
  return badge(words, { x: x + side * shift, y: y - shift }, height, colours)
}

function keyBadge(words: string, colours: BadgeColours): string {
  // Drawn large and scaled down, since browsers round very small fonts.
  return placed({ x: 0.5, y: 0.5 }, 1 / 20, [badge(words, { x: 0, y: 0 }, 19, colours)])
}

/** A piece's picture on its cell. */
export function standing(sheet: Sheet, cell: Point, picture: string): string {
  const size = Math.max(sheet.cell, LEAST_PIECE * sheet.unit)
  const { x, y } = sheet.centreOf(cell)
  const halo = size === sheet.cell ? '' : disc({ x: 0.5, y: 0.5 }, 0.62, { fill: sheet.inks.paper })
  return placed({ x: x - size / 2, y: y - size / 2 }, size, [halo, picture])
}

export function piecesPart(sheet: Sheet, puzzle: Puzzle, pieces: Pieces, t: Translate): Part {
  const piece = (picture: ArtName, cell: Point, facing: Facing = 'up'): string =>
    standing(sheet, cell, turned(sheet.stamp(picture), facing))
  const key = (picture: ArtName, words: string): Key => ({ picture: sheet.stamp(picture), words })
  const { tank, facing, taken } = pieces
  const stars = puzzle.stars.map((star, place) => piece(taken.includes(place) ? 'taken' : 'star', star))
  const start = puzzle.tank && !samePoint(puzzle.tank, tank) ? puzzle.tank : null
  return {
    drawing:
      (start ? piece('start', start) : '') + stars.join('') + (tank ? piece('tank', tank, facing) : ''),
    keys: [
      ...(tank ? [key('tank', t('figure.tank', { facing: t(`facing.${facing}`) }))] : []),
      ...(start ? [key('start', t('figure.start'))] : []),
      ...(stars.length > taken.length ? [key('star', t('tile.star'))] : []),
      ...(taken.length > 0 ? [key('taken', t('figure.taken'))] : []),
    ],
  }
}

/** Numbers the stars in the order in which a route takes them. */
export function orderPart(sheet: Sheet, puzzle: Puzzle, { corners, order }: ShownRoute, words: string): Part {
  const colours: BadgeColours = [sheet.inks.paper, sheet.inks.text, sheet.inks.text]
  // A route from part-way lists only the stars that are left.
  const first = order ? puzzle.stars.length - order.length + 1 : 1
  const badges = (order ?? starOrder(puzzle, corners)).map((place, i) =>
    cornerBadge(sheet, String(first + i), puzzle.stars[place], 1, colours),
  )
  return {
    drawing: badges.join(''),
    keys: badges.length > 0 ? [{ picture: keyBadge('1', colours), words }] : [],
  }
}

export type Loss = Pick<Mistake, 'cell' | 'loss'>

const MOST_ON_A_BADGE = 3

/** The words on each cell's badge. Mistakes made on one cell share it, and each keeps its own figure. */
export function badgesByCell(mistakes: readonly Loss[]): Map<number, string> {
  const figures = new Map<number, string[]>()
  for (const { cell, loss } of mistakes) {
    const before = figures.get(cell) ?? []
    if (before.length <= MOST_ON_A_BADGE)
      figures.set(cell, [...before, before.length < MOST_ON_A_BADGE ? lossText(loss) : '…'])
  }
  return new Map(Array.from(figures, ([cell, each]) => [cell, each.join(' ')]))
}

/** The letters of a mistake's two ways, their shots from afar, and rings round what its sentence speaks of. */
export function waysPart(sheet: Sheet, mistake: Mistake): Part {
  const { inks, board, cell: scale } = sheet
  const size = Math.max(scale, LEAST_PIECE * sheet.unit)
  const sides = (['own', 'better'] as const).map((side) => {
    const ink = inks[side === 'own' ? 'run' : 'best']
    const dashes = side === 'better' ? { 'stroke-dasharray': '.14 .14' } : {}
    const way = mistake[side]
    const ringed = ringsOn(board, way)
    const rings = ringed.map((ring) => {
      const { x, y } = sheet.centreOf(ring)
      const [width, height] = [ring.width, ring.height].map((cells) => ((cells - 1) * scale) / size + 0.88)
      const edge = (more: Attributes): string =>
        box(0.06, 0.06, width, height, { rx: 0.18, fill: 'none', ...more })
      return placed({ x: x - size / 2, y: y - size / 2 }, size, [
        edge({ stroke: inks.casing, 'stroke-width': 0.14 }),
        edge({ stroke: ink, 'stroke-width': 0.08, ...dashes }),
      ])
    })
    const shots = shotsAfar(board, way).map((shot) => {
      const [from, to] = [sheet.centreOf(shot.from), sheet.centreOf(shot.to)]
      const [d, dots] = [`M${from.x} ${from.y}L${to.x} ${to.y}`, { 'stroke-dasharray': `0.1 ${0.18 * size}` }]
      return stroke(d, inks.casing, 0.12 * size, dots) + stroke(d, ink, 0.07 * size, dots)
    })
    const colours: BadgeColours = [inks.isPrint ? WHITE : ink, BLACK, BLACK]
    const letters = ringed.map(({ x, y, width }) =>
      cornerBadge(sheet, LETTERS[side], { x: x + width - 1, y }, 1, colours),
    )
    const place = letterPlace(board, mistake, side)
    const height = Math.max(0.5 * Math.min(scale, 48), 15 * sheet.unit)
    if (place) letters.push(badge(LETTERS[side], sheet.centreOf(place), height, colours))
    return { under: [...shots, ...rings].join(''), letters: letters.join('') }
  })
  return {
    drawing: sides.map(({ under }) => under).join('') + sides.map(({ letters }) => letters).join(''),
    keys: [],
  }
}

export function lossesPart(sheet: Sheet, mistakes: readonly Loss[], t: Translate): Part {
  const colours: BadgeColours = [sheet.inks.loss, WHITE, sheet.inks.paper]
  const keys: Key[] = []
  if (mistakes.some(({ loss }) => loss !== null))
    keys.push({ picture: keyBadge('+n', colours), words: t('figure.loss') })
  if (mistakes.some(({ loss }) => loss === null))
    keys.push({ picture: keyBadge(lossText(null), colours), words: t('figure.lost') })
  const badges = Array.from(badgesByCell(mistakes), ([cell, words]) =>
    cornerBadge(sheet, words, cell, -1, colours),
  )
  return { drawing: badges.join(''), keys }
}
