// Slow searches that share nothing with the solver, to check it against.
import { hasArrived, step, turnCost, type GameState } from '../game/step'
import { starAt, tileAt, type Level } from '../map/draft'
import { FACINGS, HEADING, indexOf, isInside, plus, samePoint } from '../map/geometry'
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
    ({ tank, facing, shells, taken, damage }) =>
      `${tank.x},${tank.y},${facing},${shells};${taken.toSorted((a, b) => a - b).join()};${damage.join(';')}`,
    hasArrived,
    (state) =>
      (['U', 'D', 'L', 'R', 'M', 'F'] as const).map((action) => {
        const next = step(state, action).state
        return [next, next.tally.cost - state.tally.cost]
      }),
  )
}

/** For one star, over (cell, facing, shells) with no pruning, for maps too large for brute force. `move` is a move's price. */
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

/**
 * Over every cell, facing, set of stars and set of holes, with no pruning. It shoots only the wall ahead, just before
 * driving in, which lets it search larger maps than brute force can.
 */
export function plainTour(level: Level): number | null {
  return cheapest(
    { cell: level.tank, facing: level.facing, shells: level.ammo ?? Infinity, taken: 0, holes: 0n },
    ({ cell, facing, taken, holes }) => `${cell.x},${cell.y},${facing},${taken},${holes}`,
    ({ taken }) => taken === 2 ** level.stars.length - 1,
    (node) =>
      FACINGS.flatMap((facing): [typeof node, number][] => {
        const cell = plus(node.cell, HEADING[facing])
        if (!isInside(level, cell)) return []
        const tile = TILES[tileAt(level, cell)]
        const holes = tile.hits > 0 ? node.holes | (1n << BigInt(indexOf(level, cell))) : node.holes
        const shots = holes === node.holes ? 0 : tile.hits
        if ((tile.blocksTank && tile.hits === 0) || shots > node.shells) return []
        const star = starAt(level, cell)
        const taken = star < 0 ? node.taken : node.taken | (1 << star)
        const turn = facing === node.facing ? 0 : turnCost(level)
        return [[{ cell, facing, shells: node.shells - shots, taken, holes }, 1 + shots + turn]]
      }),
  )
}
