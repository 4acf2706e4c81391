import type { AntSetup } from '../../core/labs/ants/setup'
import { simulate, type AntTimeline } from '../../core/labs/ants/timeline'
import type { Entry } from '../../core/labs/snake/autoplay'
import { comparePilots, seedsFrom, type Standing } from '../../core/labs/snake/compare'
import { recordGame, type Recording } from '../../core/labs/snake/recording'
import type { Watch } from '../../core/search/watch'
import { PILOT_NAMES } from '../../core/terms/snake'
import type { RequestOf } from '../ipc/contract'

/** Jobs whose results the main process keeps. The window is sent a summary, and then single frames. */
export interface KeptJobs {
  simulateAnts: { request: AntSetup; reply: AntTimeline }
  recordSnake: { request: Entry; reply: Recording }
}

export const LAB_WORK = {
  simulateAnts: simulate,
  recordSnake: recordGame,
  // Progress is counted in games, and the steps between are only chances to cancel.
  comparePilots: ({ setup, seed, games }: RequestOf<'comparePilots'>, watch: Watch): Standing[] =>
    comparePilots(
      setup,
      seedsFrom(seed, games),
      PILOT_NAMES,
      () => watch(0),
      () => watch(1),
    ),
}
