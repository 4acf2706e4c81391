import type { Mistake } from '../../../core/coach/mistakes'
import type { Tally } from '../../../core/game/step'

/** A run is `lost` once no way on can finish it. */
export type Outcome = 'optimal' | 'finished' | 'under way' | 'lost'

export function outcomeOf(
  { reached, tally }: { reached: boolean; tally: Pick<Tally, 'cost'> },
  optimum: number | undefined,
  mistakes: readonly Pick<Mistake, 'loss'>[],
): Outcome {
  if (reached) return tally.cost === optimum ? 'optimal' : 'finished'
  return mistakes.some(({ loss }) => loss === null) ? 'lost' : 'under way'
}
