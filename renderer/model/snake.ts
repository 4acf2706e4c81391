import { createStore } from 'zustand'
import type { Moves } from '../../core/labs/snake/moves'
import type { Point, Size } from '../../core/map/geometry'
import { DEFAULT_FILL_SIZE, type PilotName } from '../../core/labs/snake/limits'
import { describeFault } from '../../core/text/describe'
import type { Bridge } from '../platform/bridge'
import { dismiss, notify } from '../platform/notices'
import { t } from '../platform/words'
import { freshProvenance } from './keeper'
import { LabModel } from './lab'

/** Steps a second. At `byKey` the snake moves only when a key is pressed. */
export const PACES = { byKey: 0, slow: 3, normal: 6, fast: 11 }

/** How Snake is being played. Only the obstacles are saved, so changing these is never unsaved work. */
export interface SnakeOptions {
  mode: 'edit' | 'play' | 'watch' | 'compare'
  kind: 'classic' | 'fill'
  size: Size
  seed: number
  /** Apart from `seed`, so that watching one game of a comparison leaves the comparison as it is. */
  firstSeed: number
  pilot: PilotName | 'pasted'
  pasted: Moves | null
  pace: keyof typeof PACES
  games: number
}

export class SnakeModel extends LabModel<'snake'> {
  readonly options = createStore<SnakeOptions>(() => ({
    mode: 'play',
    kind: 'classic',
    size: DEFAULT_FILL_SIZE,
    seed: 1,
    firstSeed: 1,
    pilot: 'best',
    pasted: null,
    pace: 'normal',
    games: 10,
  }))
  /** A trace, or a start of moves with no row of a map after it. */
  protected readonly outputStart =
    /^\s*(seed\W*\d|种子|moves\s*:|走法|[["']*([udlr上下左右↑↓←→]+|up|down|left|right)(?![a-z])[^.#]*$|[udlr]{3}[^.#]*$)/i

  constructor(bridge: Bridge, obstacles: readonly Point[] = [], provenance = freshProvenance()) {
    super(bridge, 'snake', obstacles, provenance)
  }

  async takeOutput(output: string): Promise<void> {
    const moves = await this.bridge.call('parseMoves', output)
    if (!moves.ok)
      return notify({ topic: 'file', isError: true, text: describeFault(t, t('map.pasted'), moves.error) })
    dismiss('file')
    const pasted = moves.value
    this.options.setState(({ seed }) => ({
      mode: 'watch',
      pilot: 'pasted',
      pasted,
      seed: pasted.seed ?? seed,
      ...(pasted.size && { kind: 'fill', size: pasted.size }),
    }))
  }

  async copyMoves(letters: string): Promise<void> {
    await this.bridge.call('copyText', letters)
    notify({ topic: 'copy', text: t('snake.copiedMoves', { count: letters.length }) })
  }
}
