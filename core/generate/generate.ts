import { startState } from '../game/step'
import { tileAt, type Draft, type Level } from '../map/draft'
import { FACINGS, HEADING, indexOf, isInside, plus, pointAt, type Point } from '../map/geometry'
import { paint } from '../map/paint'
import type { Difficulty, Recipe } from '../map/recipe'
import { BRICK, GROUND, RIVER, STEEL } from '../map/tiles'
import { seededRandom, type Random } from '../random'
import { pricedPathAlong, type PricedPath } from '../search/bounds'
import { costAt, fieldOf, truePrices } from '../search/field'
import { BLOCKED, boardIndex, gridOf, type Grid } from '../search/grid'
import { UNWATCHED } from '../search/watch'
import { UNREACHED, type Prices } from '../search/words'
import { landscape } from './landscape'

type Sketch = Draft & Level
type Way = PricedPath & { cells: Point[] }

const HARD_MARGIN = 2

function cheapest(sketch: Sketch, grid: Grid, prices: Prices): Way | null {
  const field = fieldOf(grid, prices, 'toTank', UNWATCHED)
  if (costAt(field, grid.tank) === UNREACHED) return null
  const priced = pricedPathAlong(grid, field)
  let cell = grid.tank
  const cells = priced.path.map((facing) => pointAt(sketch, boardIndex(grid, (cell += grid.offsets[facing]))))
  return { ...priced, cells: cells.slice(0, -1) }
}

/** Highest in a doorway or a ford, and above zero beside any wall. */
function narrownessAt(sketch: Sketch, cell: Point): number {
  const [up, right, down, left] = FACINGS.map((facing) => plus(cell, HEADING[facing])).map(
    (next) => !isInside(sketch, next) || tileAt(sketch, next) !== GROUND,
  )
  return (up && down) || (left && right) ? 2 : Number(up || right || down || left)
}

/** Toughens a rival route where it is narrowest, and away from the best one if it can. */
function obstruct(random: Random, sketch: Sketch, rival: Way, best: Way): Sketch {
  const onBest = new Set(best.cells.map((cell) => indexOf(sketch, cell)))
  const soft = rival.cells.filter((cell) => tileAt(sketch, cell) !== STEEL)
  const apart = soft.filter((cell) => !onBest.has(indexOf(sketch, cell)))
  const candidates = apart.length > 0 ? apart : soft
  if (candidates.length === 0) return sketch
  const narrowness = candidates.map((cell) => narrownessAt(sketch, cell))
  const narrowest = Math.max(...narrowness)
  const cell = random.pick(candidates.filter((_, i) => narrowness[i] === narrowest))
  return { ...sketch, tiles: paint(sketch, [cell], tileAt(sketch, cell) === BRICK ? STEEL : BRICK).tiles }
}

/** One change towards the promise; 'kept' once it holds. */
function improve(random: Random, sketch: Sketch, difficulty: Difficulty): Sketch | 'kept' | 'hopeless' {
  const grid = gridOf(startState(sketch))
  const best = cheapest(sketch, grid, truePrices(grid))
  if (!best) return 'hopeless'
  const peaceful = cheapest(
    sketch,
    { ...grid, hits: grid.hits.map((hits) => (hits > 0 ? BLOCKED : 0)) },
    truePrices(grid),
  )

  if (difficulty === 'easy')
    return peaceful ? 'kept' : { ...sketch, tiles: paint(sketch, best.cells, GROUND).tiles }
  const margin = difficulty === 'hard' ? HARD_MARGIN : 1
  if (peaceful && peaceful.cost < best.cost + margin) return obstruct(random, sketch, peaceful, best)
  if (difficulty === 'normal') return 'kept'

  // With a move dearer than all the turns and shots of a route, the cheapest has the fewest moves.
  const direct = cheapest(sketch, grid, { move: 3 * best.path.length + 1, turn: 1, shell: 1 })
  return direct && direct.cost < best.cost + margin ? obstruct(random, sketch, direct, best) : 'kept'
}

/** Builds towards the difficulty's promise, changing a tile and solving again. */
export function generateMap({ seed, width, height, difficulty }: Recipe): Sketch {
  const random = seededRandom(seed)
  for (;;) {
    let sketch = landscape(random, { width, height })
    // A sketch that needs many changes would end up cluttered, so it is dropped for a new one.
    for (let changes = 0; changes < (width + height) / 3; changes++) {
      const next = improve(random, sketch, difficulty)
      if (next === 'kept' && [BRICK, STEEL, RIVER].every((tile) => sketch.tiles.includes(tile))) {
        return { ...sketch, name: `Random ${seed} (${difficulty})` }
      }
      if (typeof next === 'string') break
      sketch = next
    }
  }
}
