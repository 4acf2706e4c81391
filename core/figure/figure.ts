// One picture of a map, for an exam paper, a slide or a student's feedback. It draws what it is given, and applies no rule.
import type { Heat } from '../coach/heat'
import type { Mistake } from '../coach/mistakes'
import type { Route } from '../game/replay'
import type { GameState } from '../game/step'
import { NO_DAMAGE } from '../map/damage'
import type { Puzzle } from '../map/draft'
import { isBattle } from '../map/enemies'
import type { Solution } from '../search/answer'
import { LETTERS } from '../text/review'
import type { Translate } from '../text/translate'
import { landscapeOf, type Landscape } from './art/landscapes'
import { enemiesPart, strikesPart } from './enemies'
import { inksOf, type FigureStyle } from './inks'
import { lossesPart, orderPart, piecesPart, waysPart, type Loss } from './marks'
import { heatOverlay, searchOverlay, type SearchMarks } from './overlays'
import { pageOf, type Figure } from './page'
import type { Key, Part } from './part'
import { routeParts, type ShownRoute } from './routes'
import { createSheet, type Sheet } from './sheet'
import { terrainPart } from './terrain'

export type { Figure }

export interface FigureRoute extends Pick<Route, 'corners' | 'tally' | 'strikes'> {
  /** What the legend calls it, if not "Best route" or "Run". */
  readonly name?: string
  /** The stars that it takes, for a route from part-way, which may pass where one has been taken. */
  readonly order?: Route['order']
}

export interface Layers {
  readonly best?: FigureRoute | null
  readonly run?: FigureRoute | null
  readonly mistakes?: readonly Loss[] | null
  /** One mistake's two ways, in place of whole routes. It needs the `moment` before it. */
  readonly mistake?: Mistake
  /** The tank part-way, with the walls that it has hit and the stars that it has taken. */
  readonly moment?: Pick<GameState, 'tank' | 'facing' | 'damage' | 'taken'> | null
  readonly heat?: Heat | null
  readonly search?: SearchMarks | null
}

export interface FigureOptions extends Layers {
  readonly title?: string
  /** A sentence under the legend. */
  readonly caption?: string
  readonly style?: FigureStyle
  /** The screen style is light unless this is set. */
  readonly isDark?: boolean
  /** If it is not the one that the puzzle's name and size give. */
  readonly landscape?: Landscape
}

export function describeRules(t: Translate, { ammo, turns }: Puzzle): string {
  const shells = ammo === null ? t('map.unlimited') : t('count.shells', { count: ammo })
  return turns === 'free' ? `${shells} · ${t('map.freeTurns')}` : shells
}

function routesOf(layers: Layers, t: Translate): ShownRoute[] {
  const { mistake } = layers
  if (mistake) {
    return [
      { whose: 'run', corners: mistake.own.corners, words: `${LETTERS.own} · ${t('way.run')}` },
      { whose: 'best', corners: mistake.better.corners, words: `${LETTERS.better} · ${t('way.better')}` },
    ]
  }
  return (['best', 'run'] as const).flatMap((whose) => {
    const route = layers[whose]
    if (!route) return []
    const words = t('figure.route', { name: route.name ?? t(`figure.${whose}`), cost: route.tally.cost })
    return { whose, corners: route.corners, order: route.order, strikes: route.strikes, words }
  })
}

/** The route that a solution has to show, if any. */
export function routeIn(solution: Solution, t: Translate): Layers['best'] {
  if (solution.kind === 'limit') return solution.route && { ...solution.route, name: t('figure.bestFound') }
  return solution.kind === 'solved' ? solution : null
}

/** All that is drawn on the board, from the terrain up, and the legend's keys to it. */
export function layered(
  sheet: Sheet,
  puzzle: Puzzle,
  t: Translate,
  layers: Layers,
): { parts: Part[]; keys: Key[] } {
  const { moment, heat, search, mistake, mistakes } = layers
  const routes = routesOf(layers, t)
  // Several stars are numbered in the order of the first route.
  const [numbered] = puzzle.stars.length > 1 && !mistake ? routes : []
  const overlays = [
    ...(heat ? [heatOverlay(sheet, heat, t)] : []),
    ...(search ? [searchOverlay(sheet, search, t)] : []),
  ]

  const terrain = terrainPart(sheet, moment?.damage ?? NO_DAMAGE, t)
  const enemies = enemiesPart(sheet, moment?.damage ?? NO_DAMAGE, t)
  const pieces = piecesPart(sheet, puzzle, moment ?? { ...puzzle, taken: [] }, t)
  const lines = routeParts(sheet, routes)
  const marks = [
    strikesPart(sheet, routes, t),
    ...overlays.map(({ over }) => over),
    ...(mistake ? [waysPart(sheet, mistake)] : []),
    ...(numbered ? [orderPart(sheet, puzzle, numbered, t(`figure.order.${numbered.whose}`))] : []),
    lossesPart(sheet, mistake ? [mistake] : (mistakes ?? []), t),
  ]
  const parts = [terrain, ...overlays.map(({ under }) => under), enemies, ...lines, pieces, ...marks]
  const keys = [pieces, enemies, terrain, ...lines, ...marks].flatMap((part) => part.keys)
  return { parts, keys }
}

export function drawFigure(puzzle: Puzzle, t: Translate, options: FigureOptions = {}): Figure {
  const { title = '', caption = '', style = 'screen', isDark = false, heat, search } = options
  const sheet = createSheet(
    puzzle,
    inksOf(style, isDark),
    options.landscape ?? landscapeOf(puzzle),
    Boolean(search),
  )
  const { parts, keys } = layered(sheet, puzzle, t, options)
  const notes = [
    caption,
    heat?.isEstimate ? t(isBattle(puzzle) ? 'heat.battleEstimate' : 'heat.estimate') : '',
  ]
  const subtitle = `${puzzle.width}×${puzzle.height} · ${describeRules(t, puzzle)} · ${t('figure.axes')}`
  return pageOf(sheet, { title, subtitle, caption: notes.join(' ').trim() }, parts, keys)
}
