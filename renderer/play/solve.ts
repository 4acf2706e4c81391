import { create } from 'zustand'
import type { Route } from '../../core/game/replay'
import { checkLevel, samePuzzle, type Level, type Puzzle } from '../../core/map/draft'
import type { ReplyOf } from '../../electron/ipc/contract'
import { call, on, Superseded } from '../bridge'

export interface Solve {
  status: 'unplayable' | 'pending' | 'stopped' | 'done'
  /** While pending, the last answer stays a moment so that the route does not blink at every stroke. */
  answer: (ReplyOf<'solve'> & { level: Level }) | null
  /** The optimum before the latest edit. */
  costBefore: number | null
}

export const useSolve = create<Solve>(() => ({ status: 'unplayable', answer: null, costBefore: null }))

let wanted: Puzzle | null = null
let running: Level | null = null
let isMidStroke = false
let settledCost: number | null = null

export function bestRouteIn({ status, answer }: Solve): Route | null {
  return status === 'done' && answer?.solution.kind === 'solved' ? answer.solution : null
}

function settle(): void {
  const solve = useSolve.getState()
  if (!isMidStroke && solve.status !== 'pending') settledCost = bestRouteIn(solve)?.tally.cost ?? null
}

async function run(): Promise<void> {
  const checked = wanted && checkLevel(wanted)
  if (!checked?.ok) {
    running = null
    useSolve.setState({ status: 'unplayable', answer: null })
    void call('cancel', 'solve')
    return settle()
  }
  const level = (running = checked.value)
  try {
    const reply = await call('solve', level)
    if (running !== level) return
    running = null
    const isCurrent = wanted !== null && samePuzzle(wanted, level)
    useSolve.setState({ status: isCurrent ? 'done' : 'pending', answer: { ...reply, level } })
    if (isCurrent) settle()
    else await run()
  } catch (error) {
    if (error instanceof Superseded || running !== level) return
    stopSolving()
    throw error
  }
}

export function solveFor(puzzle: Puzzle, cause: 'opened' | 'edited' | 'stroke'): void {
  isMidStroke = cause === 'stroke'
  if (cause === 'opened') {
    wanted = settledCost = null
    useSolve.setState({ answer: null })
  }
  if (!wanted || !samePuzzle(wanted, puzzle)) {
    wanted = puzzle
    useSolve.setState({ status: 'pending', costBefore: settledCost })
  } else if (useSolve.getState().status !== 'pending') return settle()
  // Mid-stroke a search is left to finish: cancelling at every cell would show no route until the pointer rests.
  if (!running || (!isMidStroke && !samePuzzle(running, puzzle))) void run()
}

export function stopSolving(): void {
  running = null
  useSolve.setState({ status: 'stopped', answer: null })
  void call('cancel', 'solve')
}

export function resumeSolving(): void {
  useSolve.setState({ status: 'pending' })
  void run()
}

/** The best route once the present solve ends, or null if it ends without one. */
export function whenSolved(): Promise<Route | null> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (useSolve.getState().status === 'pending') return
      unsubscribe()
      resolve(bestRouteIn(useSolve.getState()))
    }
    const unsubscribe = useSolve.subscribe(check)
    check()
  })
}

// A search long enough to report progress has left the old answer on show for long enough.
on.progress(({ job }) => job === 'solve' && running && !isMidStroke && useSolve.setState({ answer: null }))
