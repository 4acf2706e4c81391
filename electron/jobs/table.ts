import { ammoCurve } from '../../core/coach/ammo-curve'
import { heatOf } from '../../core/coach/heat'
import { reviewRun } from '../../core/coach/review'
import { offerSymbols, type SymbolsRequest } from '../../core/formats/symbols/choose'
import { play } from '../../core/game/replay'
import { startState, type GameState } from '../../core/game/step'
import { generateMap } from '../../core/generate/generate'
import { designOf } from '../../core/search/design'
import { createNavigator } from '../../core/search/navigator'
import { canReachStar, reachableCells } from '../../core/search/reach'
import { solve, type Solution } from '../../core/search/solve'
import type { SolveOptions } from '../../core/search/solver'
import { explainSearch, MOST_TRACED_CELLS, SEARCHES } from '../../core/search/teaching'
import type { Watch } from '../../core/search/watch'
import { CLASS_WORK, type ClassJobs } from '../classroom/jobs'
import { readSource } from '../files/read'
import type { JobName, ReplyOf, RequestOf } from '../ipc/contract'
import type { Position } from '../ipc/values'
import { LAB_WORK, type KeptJobs } from '../labs/jobs'
import { LIBRARY_WORK, type LibraryJobs } from '../library/jobs'

/** Grading and reading are asked for by the main process itself. */
export type Jobs = {
  [Name in Exclude<JobName, keyof KeptJobs>]: { request: RequestOf<Name>; reply: ReplyOf<Name> }
} & KeptJobs &
  ClassJobs &
  LibraryJobs & {
    read: { request: Parameters<typeof readSource>[0]; reply: ReturnType<typeof readSource> }
    offerSymbols: { request: SymbolsRequest; reply: ReturnType<typeof offerSymbols> }
  }

const stateOf = ({ level, actions }: Position): GameState => play(startState(level), actions)
/** Solves and hints share a worker, so a hint can use what the solve before it found. */
const navigate = createNavigator()
const wayOn = ({ level, actions }: Position, watch: Watch): Solution => navigate(level, actions, { watch })

export const WORK: {
  [Name in keyof Jobs]: (
    request: Jobs[Name]['request'],
    watch: Watch,
    onRange?: SolveOptions['onRange'],
  ) => Jobs[Name]['reply'] | Promise<Jobs[Name]['reply']>
} = {
  solve: (level, watch, onRange) => {
    const solution = navigate(level, '', { watch, onRange })
    const isShutIn = solution.kind === 'cut-off' || solution.kind === 'needs-ammo'
    return { solution, reachable: isShutIn ? reachableCells(level, watch) : null }
  },
  hint: wayOn,
  wayOn,
  canReachStar: (position, watch) => canReachStar(stateOf(position), watch),
  heat: (position, watch) => heatOf(stateOf(position), watch),
  review: ({ level, actions }, watch) => reviewRun(level, actions, 'all', watch),
  searches: (level, watch) => ({
    results: SEARCHES.map((name) => explainSearch(level, name, watch)),
    optimum: solve({ ...level, ammo: null }, { watch }),
    mostTracedCells: MOST_TRACED_CELLS,
  }),
  ammoCurve,
  design: designOf,
  read: readSource,
  offerSymbols,
  generate: generateMap,
  ...LAB_WORK,
  ...LIBRARY_WORK,
  ...CLASS_WORK,
}
