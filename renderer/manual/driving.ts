import { create } from 'zustand'
import type { RunReport } from '../../core/game/report'
import type { Intent } from '../../core/game/run'
import type { Attempt } from '../../core/map/attempt'
import { describeFault } from '../../core/text/describe'
import type { ReplyOf } from '../../electron/ipc/contract'
import { call } from '../bridge'
import { openFrom } from '../document/opening'
import { useDocument } from '../document/store'
import { forgetHelp, sawHelp } from '../play/help'
import { showManual, usePlay } from '../play/mode'
import { player, type ShownRun } from '../play/runs'
import { whenSolved } from '../play/solve'
import { announce, notify } from '../shell/notices'
import { t } from '../shell/store'
import { elapsedSeconds, pauseStopwatch, resetStopwatch, runStopwatch } from './stopwatch'

/** The latest run driven to the star, with the medal that it earned. Loaded and pasted runs earn none. */
export const useFinish = create<{ runId?: number; finish: ReplyOf<'recordFinish'> }>(() => ({ finish: null }))

async function recordFinish({ runId, level, record }: ShownRun): Promise<void> {
  pauseStopwatch()
  const seconds = elapsedSeconds()
  const route = await whenSolved()
  if (!route || player.store.getState()?.runId !== runId) return
  const attempt = { actions: record.actions, assisted: record.assisted }
  useFinish.setState({
    runId,
    finish: await call('recordFinish', { level, attempt, optimum: route.tally.cost, seconds }),
  })
}

function tell({ change, moment }: RunReport): void {
  const event = 'events' in change ? change.events.at(-1) : undefined
  const what = event?.kind === 'fired' ? event.impact : (event?.kind ?? 'moved')
  const facing = t(`facing.${moment.facing}`)
  announce(
    t('told.withCost', { what: t(`told.${what}`, { ...moment.tank, facing }), cost: moment.tally.cost }),
  )
}

export async function drive(intent: Intent): Promise<void> {
  const report = await player.send(intent)
  const run = player.store.getState()
  if (!report || !run) return
  tell(report)
  if (!run.record.reached) runStopwatch()
  else if (report.record && intent.kind === 'steer') await recordFinish(run)
  else pauseStopwatch()
}

export function restart(): void {
  // The heat map would spoil the clean run at once.
  usePlay.setState({ showsHeat: false })
  forgetHelp()
  showManual('drive')
  void player.send({ kind: 'restart' }).then(resetStopwatch)
}

export function retryFrom(position: number): void {
  showManual('drive')
  void player.send({ kind: 'retry', position })
}

async function loadRun(attempt: Attempt): Promise<void> {
  resetStopwatch()
  if (!(await player.send({ kind: 'replace', attempt }))) return
  showManual(useDocument.getState().hidesRoutes ? 'drive' : 'review')
}

export async function copyActions(actions: string): Promise<void> {
  await call('copyText', actions)
  notify({ topic: 'clipboard', text: t('notice.copiedActions', { count: actions.length }) })
}

/** Action letters become the run, and anything else is tried as a map. */
export async function pasteRun(): Promise<void> {
  const text = await call('readClipboard', null)
  const letters = await call('parseActions', text)
  const record = player.store.getState()?.record
  if (letters.ok && record) return loadRun({ actions: letters.value, assisted: record.assisted || sawHelp() })

  const map = await call('openText', text)
  // Text on one line was meant as actions, so it is their fault that helps.
  if (map.kind !== 'refused' || letters.ok || text.trim().includes('\n')) return openFrom(map)
  notify({ topic: 'file', isError: true, text: describeFault(t, t('map.pasted'), letters.error) })
}
