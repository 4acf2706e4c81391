import { NOWHERE } from '../board'
import type { Lanes, TreeSnake } from './lanes'

/** Finds the empty blocks that the head cannot open before it has come round to where its tail is now. */
export class Pockets {
  /** 1 for each such block, as of the last `find`. */
  readonly isPocket: Uint8Array
  private readonly stack: Int16Array

  constructor(private readonly lanes: Lanes) {
    this.isPocket = new Uint8Array(lanes.blocks)
    this.stack = new Int16Array(lanes.blocks)
  }

  /** How many there are. With none, the body lies on a cycle through every cell. */
  find(snake: TreeSnake): number {
    const { isPocket, stack } = this
    const { blockOf, blockNeighbours, blocks, outer } = this.lanes
    const { blockEnteredAt, freedUpTo } = snake
    let pockets = 0
    for (let block = 0; block < blocks; block++) {
      isPocket[block] = blockEnteredAt[block] <= freedUpTo ? 1 : 0
      pockets += isPocket[block]
    }

    let height = 0
    for (let cell = snake.board.head; cell !== NOWHERE; cell = snake.wayRound(cell)) {
      if (outer[cell] === NOWHERE || !isPocket[blockOf[outer[cell]]]) continue
      stack[height] = blockOf[outer[cell]]
      isPocket[stack[height++]] = 0
    }
    for (; height > 0; pockets--) {
      const from = stack[--height]
      for (let side = 0; side < 4; side++) {
        const block = blockNeighbours[from * 4 + side]
        if (block === NOWHERE || !isPocket[block]) continue
        isPocket[block] = 0
        stack[height++] = block
      }
    }
    return pockets
  }
}
