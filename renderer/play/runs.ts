import { createStore } from 'zustand'
import type { Moment, RunRecord, RunReport } from '../../core/game/report'
import type { Intent } from '../../core/game/run'
import type { Attempt } from '../../core/map/attempt'
import { NO_DAMAGE } from '../../core/map/damage'
import type { Level } from '../../core/map/draft'
import type { Slot } from '../../electron/ipc/contract'
import { Scene } from '../board/scene'
import { call } from '../bridge'

export interface ShownRun {
  readonly runId: number
  readonly level: Level
  readonly moment: Moment
  readonly record: RunRecord
}

/** The window's side of a run that the main process owns: intents go out in order, and reports come back. */
export class RunChannel {
  readonly store = createStore<ShownRun | null>(() => null)
  readonly scene = new Scene()
  private runId = 0
  private unanswered = 0

  constructor(private readonly slot: Slot) {}

  isSettled(): boolean {
    return this.unanswered === 0
  }

  stop(): void {
    this.runId++
    this.store.setState(null, true)
  }

  async start(level: Level, attempt: Attempt): Promise<void> {
    this.stop()
    const { slot, runId } = this
    this.scene.jump(level, level, NO_DAMAGE)
    this.show(runId, level, await call('startRun', { slot, runId, level, attempt }))
  }

  /** Resolves to null if the run was replaced meanwhile. */
  async send(intent: Intent): Promise<RunReport | null> {
    const { slot, runId } = this
    this.unanswered++
    const report = await call('intend', { slot, runId, intent }).finally(() => this.unanswered--)
    const level = this.store.getState()?.level
    return report && level && this.show(runId, level, report) ? report : null
  }

  readonly seek = (position: number): Promise<unknown> => this.send({ kind: 'seek', position })

  private show(
    runId: number,
    level: Level,
    { moment, change, record = this.store.getState()?.record }: RunReport,
  ): boolean {
    if (runId !== this.runId || !record) return false
    if ('events' in change) this.scene.play(change.events)
    else this.scene.jump(level, moment, change.jumpTo)
    this.store.setState({ runId, level, moment, record }, true)
    return true
  }
}

export const player = new RunChannel('player')
export const best = new RunChannel('best')
export const submission = new RunChannel('submission')
