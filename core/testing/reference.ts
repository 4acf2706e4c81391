// Slow searches that share nothing with the solver, to check it against.
import { hasArrived, step, turnCost, type GameState } from '../game/step'
import { tileAt, type Level } from '../map/draft'
import { FACINGS, HEADING, isInside, plus, samePoint } from '../map/geometry'
import { TILES } from '../map/tiles'

/** Uniform-cost search, where `expand` gives each next node with the cost of getting there. */
function cheapest<Node>(
  start: Node,
  keyOf: (node: Node) => string,
  isGoal: (node: Node) => boolean,
  expand: (node: Node) => [Node, number][],
): number | null {
  const seen = new Set<string>()
  const byCost: Node[][] = [[start]]
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const node of byCost[cost] ?? []) {
      if (seen.size === seen.add(keyOf(node)).size) continue
      if (isGoal(node)) return cost
      for (const [next, price] of expand(node)) (byCost[cost + price] ??= []).push(next)
    }
  }
  return null
}

/** Tries every action in every whole game state, damage included, through `step`. */
export function bruteForce(from: GameState): number | null {
  return cheapest(
    from,
    ({ tank, facing, shells, damage }) => `${tank.x},${tank.y},${facing},${shells};${damage.join(';')}`,
    hasArrived,
    (state) =>
      (['U', 'D', 'L', 'R', 'M', 'F'] as const).map((action) => {
        const next = step(state, action).state
        return [next, next.tally.cost - state.tally.cost]
      }),
  )
}

/** Over (cell, facing, shells) with no pruning, for maps too large for brute force. `move` is a move's price. */
export function plainDijkstra(level: Level, move = 1): number | null {
  return cheapest(
    { cell: level.tank, facing: level.facing, shells: level.ammo ?? Infinity },
    ({ cell, facing, shells }) => `${cell.x},${cell.y},${facing},${shells}`,
    ({ cell }) => samePoint(cell, level.stars[0]),
    (node) =>
      FACINGS.flatMap((facing): [typeof node, number][] => {
        const cell = plus(node.cell, HEADING[facing])
        if (!isInside(level, cell)) return []
        const { hits, blocksTank } = TILES[tileAt(level, cell)]
        if ((blocksTank && hits === 0) || hits > node.shells) return []
        const turn = facing === node.facing ? 0 : turnCost(level)
        return [[{ cell, facing, shells: node.shells - hits }, move + hits + turn]]
      }),
  )
}
