// Other solvers of the same problem. Each has its graph built outside the timing.
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import pathfinding from 'pathfinding'
import { formatGrid } from '../../core/formats/write'
import { tileAt, type Level } from '../../core/map/draft'
import {
  cellsInRect,
  FACINGS,
  HEADING,
  indexOf,
  isInside,
  ORIGIN,
  plus,
  type Point,
} from '../../core/map/geometry'
import { TILES } from '../../core/map/tiles'
import { median, percentile } from './measure'

export interface Timed {
  cost: number
  time: number
}

/** Null without g++. `dijkstra` ignores the ammo. */
export function compileYardstick(
  folder: string,
  name: 'dijkstra' | 'ammo',
): ((level: Level) => Timed) | null {
  const program = join(folder, name)
  const source = join(import.meta.dirname, `${name}.cpp`)
  if (spawnSync('g++', ['-O2', '-std=c++17', '-o', program, source]).status !== 0) return null
  return (level) => {
    const runs = level.width > 300 ? 7 : 31
    const args = [runs, level.ammo ?? 0].map(String)
    const output = execFileSync(program, args, { input: formatGrid(level), encoding: 'utf8' })
    const [cost, time] = output.split(' ').map(Number)
    return { cost, time }
  }
}

const isOpen = (level: Level, cell: Point) =>
  isInside(level, cell) && (!TILES[tileAt(level, cell)].blocksTank || TILES[tileAt(level, cell)].hits > 0)

/** A* over (cell, facing), with the distance in x plus y as its estimate. */
export function timeNgraph(level: Level): Timed {
  const graph = createGraph<Point, number>()
  const stateOf = (cell: Point, facing: number) => 4 * indexOf(level, cell) + facing
  const GOAL = -1
  graph.addNode(GOAL, level.stars[0])
  for (const cell of cellsInRect({ ...level, ...ORIGIN })) {
    for (let facing = 0; facing < 4 && isOpen(level, cell); facing++) {
      graph.addNode(stateOf(cell, facing), cell)
      FACINGS.forEach((name, next) => {
        const to = plus(cell, HEADING[name])
        if (!isOpen(level, to)) return
        graph.addLink(
          stateOf(cell, facing),
          stateOf(to, next),
          1 + TILES[tileAt(level, to)].hits + Number(next !== facing),
        )
      })
    }
  }
  for (let facing = 0; facing < 4; facing++) graph.addLink(stateOf(level.stars[0], facing), GOAL, 0)

  const finder = ngraph.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: (a, b) => Math.abs(a.data.x - b.data.x) + Math.abs(a.data.y - b.data.y),
  })
  const find = () => finder.find(stateOf(level.tank, FACINGS.indexOf(level.facing)), GOAL)
  const nodes = find()
  const cost = nodes
    .slice(1)
    .reduce((sum, node, i) => sum + (graph.getLink(node.id, nodes[i].id)?.data ?? NaN), 0)
  return { cost, time: median(find, 5) }
}

/** The easier problem: fewest moves, with no turns or weights. Its search spoils the grid, so each gets a copy. */
export function timePathfinding(level: Level): number {
  const grid = new pathfinding.Grid(level.width, level.height)
  for (const cell of cellsInRect({ ...level, ...ORIGIN }))
    grid.setWalkableAt(cell.x, cell.y, isOpen(level, cell))
  const times = Array.from({ length: 8 }, () => {
    const copy = grid.clone()
    const start = performance.now()
    new pathfinding.AStarFinder().findPath(
      level.tank.x,
      level.tank.y,
      level.stars[0].x,
      level.stars[0].y,
      copy,
    )
    return performance.now() - start
  })
  return percentile(times.slice(1), 0.5)
}
