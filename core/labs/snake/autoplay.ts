import { UNWATCHED, type Watch } from '../../search/watch'
import type { PilotName, SnakeSetup } from '../../terms/snake'
import { facingBetween } from './board'
import { startGame, stepGame, type Game } from './game'
import { fallbackFor, PILOTS } from './pilots/choose'

/** Steps without food, for each cell of the board, after which a pilot is taken to be circling. */
const PATIENCE = 4

export interface Entry {
  readonly setup: SnakeSetup
  readonly pilot: PilotName
  readonly seed: number
}

/** Told of the start, and then of every step. */
export type Observer = (game: Readonly<Game>, endsPlan: boolean) => void

/** Lets a pilot, or its stand-in, play one game to its end. `watch` counts steps. */
export function autoplay({ setup, pilot, seed }: Entry, watch: Watch = UNWATCHED, observe?: Observer): Game {
  const game = startGame(setup, seed)
  const { board } = game
  const planFor = PILOTS[fallbackFor(setup, pilot)?.used ?? pilot](board)
  let fedAt = 0
  observe?.(game, true)

  while (game.outcome === 'playing') {
    const { steps } = game
    const plan = planFor(board)
    // With no way out, the snake goes straight on into whatever is there.
    for (let i = 0; i < Math.max(1, plan.length) && game.outcome === 'playing'; i++) {
      const { length } = board
      stepGame(game, i < plan.length ? facingBetween(board, board.head, plan[i]) : null)
      if (board.length > length) fedAt = game.steps
      const isStarving = game.steps - fedAt >= PATIENCE * board.enteredAt.length
      if (isStarving && game.outcome === 'playing') game.outcome = 'starved'
      observe?.(game, i >= plan.length - 1)
    }
    watch(game.steps - steps)
  }
  return game
}
