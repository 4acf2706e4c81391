// The player's run. It is never part of the map: the app remembers it, and only Save run as writes it.
import { createStore } from 'zustand'
import type { RunRecord, RunReport } from '../../../core/game/report'
import type { Intent } from '../../../core/game/run'
import { NO_ATTEMPT, type Attempt } from '../../../core/map/attempt'
import type { Level } from '../../../core/map/draft'
import type { ReplyOf } from '../../../electron/ipc/contract'
import type { RunIntent } from '../../../electron/ipc/values'
import type { Bridge } from '../../platform/bridge'
import { announce } from '../../platform/notices'
import { t } from '../../platform/words'
import { RunChannel, type ShownRun } from './run-channel'
import type { Solving } from './solving'
import { Stopwatch } from './stopwatch'

export interface TimedAttempt extends Attempt {
  readonly seconds: number
}

/** What belongs to one state of the puzzle, so that undoing an edit brings it back. */
export interface Outing {
  attempt: TimedAttempt
  /** The name under which the run is remembered, within its puzzle. */
  readonly scope: string
  /** Until Restart. It outlasts a finish, so that undoing one after a look at the best route gives no clean run. */
  sawHelp: boolean
}

export function outingOf(attempt: Attempt & { seconds?: number } = NO_ATTEMPT, scope = ''): Outing {
  return { attempt: { seconds: 0, ...attempt }, scope, sawHelp: false }
}

export type Finish = NonNullable<ReplyOf<'recordFinish'>> & {
  /** The map had never been finished before. */
  readonly isFirst: boolean
}

function tell({ change, moment }: RunReport): void {
  const event = 'events' in change ? change.events.at(-1) : undefined
  const what = event?.kind === 'fired' ? event.impact : (event?.kind ?? 'moved')
  const facing = t(`facing.${moment.facing}`)
  announce(
    t('told.withCost', { what: t(`told.${what}`, { ...moment.tank, facing }), cost: moment.tally.cost }),
  )
}

export class Driving {
  readonly channel: RunChannel
  readonly stopwatch = new Stopwatch()
  /** The latest run driven to the star, with the medal that it earned. Loaded and pasted runs earn none. */
  readonly finish = createStore<Finish | null>(() => null)
  private outing = outingOf()
  /** The puzzle whose run has not yet been sent to the main process. */
  private waiting: Level | null = null
  /** The time of the run that Restart cleared, which Undo brings back with it. */
  private clearedSeconds = 0

  constructor(
    private readonly bridge: Bridge,
    private readonly solving: Solving,
    /** Hears of each change that the player makes to the run. */
    private readonly onDriven: (run: ShownRun, scope: string) => void,
  ) {
    this.channel = new RunChannel(bridge, 'player')
    this.channel.store.subscribe(() => this.channel.isSettled() && this.markIfHelped())
  }

  get attempt(): Attempt {
    const { actions, assisted } = this.outing.attempt
    return { actions, assisted }
  }

  /** Leaves the present puzzle for another, or for none. */
  turnTo(level: Level | null, outing: Outing): void {
    this.outing.attempt = { ...this.outing.attempt, seconds: this.stopwatch.seconds }
    this.channel.stop()
    this.finish.setState(null, true)
    this.stopwatch.set(outing.attempt.seconds)
    this.outing = outing
    this.waiting = level
  }

  /** Apart from `turnTo`, so that a stroke in the editor does not pay for sending the board twice. */
  begin(): void {
    if (this.waiting) void this.channel.start(this.waiting, this.attempt)
    this.waiting = null
  }

  async drive(intent: Intent): Promise<void> {
    const { stopwatch } = this
    const report = await this.send(intent, (record, before) => {
      if (intent.kind === 'undo' && record.actions.length > before.length) stopwatch.set(this.clearedSeconds)
      if (record.reached) stopwatch.pause()
      else stopwatch.run()
    })
    if (!report) return
    tell(report)
    if (report.record?.reached && (intent.kind === 'steer' || intent.kind === 'driveTo'))
      await this.recordFinish()
  }

  async restart(): Promise<void> {
    this.outing.sawHelp = false
    await this.clear({ kind: 'restart' })
  }

  /** Resolves to whether it became the run. */
  load({ actions, assisted }: Attempt): Promise<boolean> {
    return this.clear({ kind: 'replace', attempt: { actions, assisted: assisted || this.outing.sawHelp } })
  }

  async retryFrom(position: number): Promise<void> {
    await this.send({ kind: 'retry', position })
  }

  /** A run is assisted if a hint, a best route or the heat map was shown before it finished. */
  noteHelp(): void {
    this.outing.sawHelp = true
    this.markIfHelped()
  }

  private markIfHelped(): void {
    const record = this.channel.run?.record
    if (this.outing.sawHelp && record && !record.assisted && !record.reached)
      void this.send({ kind: 'assist' })
  }

  private async clear(intent: RunIntent): Promise<boolean> {
    const report = await this.send(intent, (_record, before) => {
      if (before) this.clearedSeconds = this.stopwatch.seconds
      this.stopwatch.set(0)
    })
    return report !== null
  }

  /** `time` sets the stopwatch before the run is remembered with it. */
  private async send(
    intent: RunIntent,
    time?: (record: RunRecord, before: string) => void,
  ): Promise<RunReport | null> {
    const report = await this.channel.send(intent)
    const { outing, stopwatch } = this
    const { run } = this.channel
    if (!report || !run) return null
    const before = outing.attempt.actions
    const { actions, assisted } = run.record
    time?.(run.record, before)
    outing.attempt = { actions, assisted, seconds: stopwatch.seconds }
    // An empty run that stays empty must not wipe one that is remembered from another day.
    if (report.record && (actions || before)) this.onDriven(run, outing.scope)
    return report
  }

  private async recordFinish(): Promise<void> {
    const { attempt, outing } = this
    const { seconds } = this.stopwatch
    const level = this.channel.run?.level
    const route = await this.solving.whenSolved()
    if (!route || !level || this.outing !== outing) return
    const [before, finish] = await Promise.all([
      this.bridge.call('personalBest', level),
      this.bridge.call('recordFinish', { level, attempt, optimum: route.tally.cost, seconds }),
    ])
    if (this.outing === outing) this.finish.setState(finish && { ...finish, isFirst: !before }, true)
  }
}
