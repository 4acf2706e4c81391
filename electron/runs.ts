import { reportOf, type RunReport } from '../core/game/report'
import { applyIntent, startRun, type Run } from '../core/game/run'
import type { RequestOf, Slot } from './ipc/contract'

const runs = new Map<Slot, { runId: number; run: Run }>()

export function start({ slot, runId, level, attempt }: RequestOf<'startRun'>): RunReport {
  const begun = startRun(level, attempt)
  // The best route is there to be watched from its start; the player carries on from the end.
  const run = slot === 'best' ? { ...begun, position: 0 } : begun
  runs.set(slot, { runId, run })
  return reportOf(run, null)
}

export function intend({ slot, runId, intent }: RequestOf<'intend'>): RunReport | null {
  const before = runs.get(slot)
  if (before?.runId !== runId) return null
  const { run, events } = applyIntent(before.run, intent)
  runs.set(slot, { runId, run })
  return reportOf(run, events, before.run)
}
