import { planOf, wallsInReadingOrder } from '../core/coach/plan'
import { analysisOf } from '../core/design/analysis'
import { Figures, type ShellsPoint } from '../core/design/figures'
import { harderOffers, type Offers } from '../core/design/harder'
import { formatDraft } from '../core/formats/write'
import { play, type Route } from '../core/game/replay'
import { startState } from '../core/game/step'
import { forEachDamaged } from '../core/map/damage'
import { emptyDraft, tileAt, type Level } from '../core/map/draft'
import { enemyFacing, isBattle } from '../core/map/enemies'
import type { Point } from '../core/map/geometry'
import { tweaked } from '../core/map/tweak'
import { solve, type GaveUp, type NoRoute } from '../core/search/solve'
import { describeNoRoute, describeTally } from '../core/text/describe'
import { describeNoOffers, describeOffer, describeVerdict, findingsOf } from '../core/text/design'
import { listOf } from './drawing'
import { readMap, requireLevel, type MapOptions } from './input'
import { asText, deliver, type OutputOptions } from './output'
import { statusOf } from './solve'
import { EXIT, progress, t, type ExitStatus } from './terminal'

interface Options extends MapOptions, OutputOptions {
  json?: boolean
  harder?: boolean
}

const pairsOf = (cells: readonly Point[]): number[][] => cells.map(({ x, y }) => [x, y])

function planCells(level: Level, { actions }: Route): { order: Point[]; walls: Point[] } {
  const plan = planOf(level, actions)
  const order = plan.order.map((star) => level.stars[star])
  if (!isBattle(level)) return { order, walls: wallsInReadingOrder(level, plan) }
  // A battle's route also shoots through walls that it never drives into.
  const walls: Point[] = []
  forEachDamaged(play(startState(level), actions).damage, (cell) => {
    if (!enemyFacing(tileAt(level, cell))) walls.push(cell)
  })
  return { order, walls }
}

function shellsJson(points: ShellsPoint[] | undefined): object[] | undefined {
  return points?.map(({ shells, optimum }) => ({ shells, optimum }))
}

function shellsLines(points: ShellsPoint[] = []): string[] {
  return points.map(({ shells, optimum }) =>
    t('cli.analyse.shells', { shells: t('count.shells', { count: shells }), optimum }),
  )
}

/** A count of routes can pass 2^53, and JSON.stringify refuses the bigint that holds it exactly. */
function jsonText(fields: Record<string, unknown>): string {
  const members = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}":${typeof value === 'bigint' ? value : JSON.stringify(value)}`)
  return `{${members.join(',')}}`
}

function offerLines(found: Offers): string[] {
  const { before, offers } = found
  if (!before || offers.length === 0) return ['', describeNoOffers(t, found)]
  const described = offers.map((offer) => describeOffer(t, before, offer))
  return [
    '',
    t('cli.analyse.offers'),
    ...described.map(({ change, effects }) => `  ${[change, ...effects].join(' ')}`),
  ]
}

function offersJson(level: Level, { before, offers, isComplete }: Offers): object {
  return {
    finished: offers.length === 0 && (isComplete ? before?.grade !== 0 : null),
    offers: offers.map(({ change, best, grade }) => ({
      kind: change.kind,
      optimum: best.tally.cost,
      grade,
      map: formatDraft({ ...emptyDraft(level), ...tweaked(level, change) }),
    })),
  }
}

function solvedJson(level: Level, best: Route, figures: Figures, offers: Offers | null): string {
  const { order, walls } = planCells(level, best)
  const { bestRoutes, obvious, runnerUp, idleWalls, shells, battle, verdict } = analysisOf(
    level,
    figures,
    best,
  )
  return jsonText({
    optimum: best.tally.cost,
    order: pairsOf(order),
    walls: pairsOf(walls),
    bestRoutes: bestRoutes?.count,
    runnerUp: runnerUp && { cost: runnerUp.tally.cost, actions: runnerUp.actions },
    nearestFirst: (level.stars.length > 1 ? obvious : figures.nearestFirst())?.cost,
    idleWalls: idleWalls && pairsOf(idleWalls),
    shells: shellsJson(shells),
    ...(battle && { ...battle, idleEnemies: pairsOf(battle.idleEnemies) }),
    verdict,
    ...(offers && offersJson(level, offers)),
  })
}

function solvedLines(level: Level, best: Route, figures: Figures): string[] {
  const { order, walls } = planCells(level, best)
  const analysis = analysisOf(level, figures, best)
  const { runnerUp, idleWalls = [], shells = [], battle } = analysis
  const details: Partial<Record<string, string[]>> = {
    runnerUp: runnerUp ? [t('cli.actions', runnerUp)] : [],
    idleWalls: idleWalls.length > 0 ? [listOf(idleWalls)] : [],
    idleEnemies: battle ? [listOf(battle.idleEnemies)] : [],
    shells: shells.length > 1 ? shellsLines(shells) : [],
  }
  return [
    t('cli.optimum', { ...best.tally, tally: describeTally(t, best.tally) }),
    ...(order.length > 1 ? [t('route.order', { cells: listOf(order) })] : []),
    ...(walls.length > 0 ? [t('cli.analyse.walls', { cells: listOf(walls) })] : []),
    '',
    Object.values(describeVerdict(t, analysis.verdict)).join(' '),
    '',
    ...findingsOf(t, level, analysis).flatMap(({ topic, text }) => [
      text,
      ...(details[topic] ?? []).map((line) => `  ${line}`),
    ]),
  ]
}

/** A map that is short of shells still has an optimum for each larger number of them. */
function unsolvedLines(level: Level, outcome: NoRoute | GaveUp, asJson: boolean): string[] {
  const shells =
    outcome.kind === 'needs-ammo' ? new Figures(level, { watch: progress() }).shells() : undefined
  if (!asJson) return [describeNoRoute(t, outcome), ...shellsLines(shells)]
  return [jsonText({ optimum: null, reason: outcome.kind, shells: shellsJson(shells) })]
}

export async function run(file: string, { json = false, harder, ...options }: Options): Promise<ExitStatus> {
  const level = requireLevel(file, readMap(file, options))
  const best = solve(level, { watch: progress() })
  if (best.kind !== 'solved') {
    await deliver(asText(unsolvedLines(level, best, json)), options)
    return statusOf(best)
  }
  const figures = new Figures(level, { best, watch: progress() })
  const offers = harder ? harderOffers(level, progress()) : null
  const lines = json
    ? [solvedJson(level, best, figures, offers)]
    : [...solvedLines(level, best, figures), ...(offers ? offerLines(offers) : [])]
  await deliver(asText(lines), options)
  return EXIT.done
}
