export interface FinishedRun {
  readonly actions: string
  readonly cost: number
}

/** How far a student is with one map of a homework. */
export interface Progress {
  /** The run under way. */
  readonly actions: string
  readonly seconds: number
  readonly best: FinishedRun | null
}

export const NO_PROGRESS: Progress = { actions: '', seconds: 0, best: null }

/** The first, if they cost the same. */
export function betterRun(first: FinishedRun | null, second: FinishedRun | null): FinishedRun | null {
  return first && (!second || first.cost <= second.cost) ? first : second
}
