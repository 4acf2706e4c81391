import { Option, type Command } from 'commander'
import { rowsOf } from '../core/formats/write'
import type { Route } from '../core/game/replay'
import { tileAt, type Level } from '../core/map/draft'
import { cellsOnLine, pointAt, samePoint } from '../core/map/geometry'
import { GROUND } from '../core/map/tiles'
import { solve, type GaveUp, type NoRoute, type Solution } from '../core/search/solve'
import { runSearch, SEARCHES, type SearchName } from '../core/search/teaching'
import { describeNoRoute, describeTally } from '../core/text/describe'
import { levelOf, readMap, withMapOptions, type MapOptions } from './input'
import { EXIT, print, progress, t, warn } from './terminal'

const MOST_DRAWN_COLUMNS = 80

interface Options extends MapOptions {
  json?: boolean
  search?: SearchName
}

export function statusOf(outcome: NoRoute | GaveUp): number {
  return outcome.kind === 'limit' ? EXIT.gaveUp : EXIT.noRoute
}

function jsonOf(solution: Solution): object {
  if (solution.kind === 'solved') {
    const { cost, ...counts } = solution.tally
    return { solvable: true, cost, actions: solution.actions, ...counts }
  }
  const shells = solution.kind === 'needs-ammo' ? { shellsNeeded: solution.shellsNeeded } : {}
  return { solvable: solution.kind === 'limit' ? null : false, cost: null, reason: solution.kind, ...shells }
}

function drawing(level: Level, { corners }: Route): string[] {
  if (level.width > MOST_DRAWN_COLUMNS) return [t('cli.tooWideToDraw', { limit: MOST_DRAWN_COLUMNS })]
  const rows = rowsOf(level).map((row) => row.split(''))
  for (let i = 1; i < corners.length; i++) {
    const [from, to] = [pointAt(level, corners[i - 1]), pointAt(level, corners[i])]
    const arrow = to.x > from.x ? '>' : to.x < from.x ? '<' : to.y > from.y ? 'v' : '^'
    for (const cell of cellsOnLine(from, to)) {
      if (samePoint(cell, level.tank) || samePoint(cell, level.star)) continue
      rows[cell.y][cell.x] = tileAt(level, cell) === GROUND ? arrow : '*'
    }
  }
  const gap = 2 * level.width <= MOST_DRAWN_COLUMNS ? ' ' : ''
  return [...rows.map((row) => row.join(gap)), '', t('cli.legend')]
}

function printRoute(level: Level, route: Route, headline: string[]): void {
  print(...headline, t('cli.actions', route), '', ...drawing(level, route))
}

function printSolution(level: Level, solution: Solution): void {
  if (solution.kind !== 'solved') print(describeNoRoute(t, solution))
  else
    printRoute(level, solution, [
      t('cli.optimum', { ...solution.tally, tally: describeTally(t, solution.tally) }),
    ])
}

function solveBySearch(level: Level, search: SearchName, asJson: boolean): Solution {
  if (level.ammo !== null) warn(t('search.ignoresAmmo'))
  const { route, expanded } = runSearch(level, search, progress())
  const optimum = solve({ ...level, ammo: null })
  if (!route || optimum.kind !== 'solved') {
    print(asJson ? JSON.stringify({ ...jsonOf(optimum), search, expanded }) : t('noRoute.cut-off'))
    return optimum
  }
  const { cost } = route.tally
  const best = optimum.tally.cost
  if (asJson)
    print(
      JSON.stringify({ ...jsonOf({ kind: 'solved', ...route }), search, expanded, optimal: cost === best }),
    )
  else {
    const found = t('cli.found', { search, cost, expanded, tally: describeTally(t, route.tally) })
    printRoute(
      level,
      route,
      cost > best ? [found, t('cli.notOptimal', { over: cost - best, best })] : [found],
    )
  }
  return optimum
}

function solveExactly(level: Level, asJson: boolean): Solution {
  const solution = solve(level, { watch: progress() })
  if (asJson) print(JSON.stringify(jsonOf(solution)))
  else printSolution(level, solution)
  return solution
}

export function addSolve(program: Command): void {
  withMapOptions(program.command('solve'))
    .description('print the optimum, its action list, and the route on the map')
    .addOption(
      new Option('--search <name>', 'use a textbook search, which ignores the ammo').choices(SEARCHES),
    )
    .option('--json', 'print JSON')
    .action((file: string, { json = false, search, ...options }: Options) => {
      const level = levelOf(file, readMap(file, options).draft)
      const solution = search ? solveBySearch(level, search, json) : solveExactly(level, json)
      if (solution.kind !== 'solved') process.exitCode = statusOf(solution)
    })
}
