// Keeps the solve and the player's run in step with the document.
import { checkLevel } from '../../core/map/draft'
import { sameSize } from '../../core/map/geometry'
import { attemptIn, keepAttempt, shownDraft, useDocument, type MapDocument } from '../document/store'
import { resetStopwatch } from '../manual/stopwatch'
import { dismiss, notify } from '../shell/notices'
import { t } from '../shell/store'
import { markIfHelped } from './help'
import { camera, showManual, usePlay } from './mode'
import { player, type ShownRun } from './runs'
import { solveFor } from './solve'

let isRunWanted = false

/** An empty run waits until the editor is left, so that a stroke does not pay for sending the board twice. */
function startRunIfNeeded(): void {
  const { level, mode } = usePlay.getState()
  const attempt = attemptIn(useDocument.getState())
  if (!isRunWanted || !level.ok || (mode.kind === 'edit' && !attempt.actions)) return
  isRunWanted = false
  void player.start(level.value, attempt)
}

function beginRun(document: MapDocument): void {
  resetStopwatch()
  player.stop()
  isRunWanted = true
  usePlay.setState({ level: checkLevel(document.history.draft) })
}

function onDocument(document: MapDocument, before: MapDocument): void {
  const isOther = document.id !== before.id
  const draft = shownDraft(document)
  if (isOther || draft !== shownDraft(before) || document.preview !== before.preview) {
    solveFor(draft, isOther ? 'opened' : document.preview ? 'stroke' : 'edited')
  }
  if (isOther || !sameSize(draft, shownDraft(before))) camera.fit()
  if (!isOther && document.history.revision.puzzle === before.history.revision.puzzle) return

  beginRun(document)
  if (isOther || attemptIn(document).actions) dismiss('run')
  else if (attemptIn(before).actions) notify({ topic: 'run', text: t('notice.runDetached') })
}

/** Whether the run was empty, under way or finished when the view was last chosen for it. */
let stage = ''

function onRun(run: ShownRun | null, before: ShownRun | null): void {
  if (!run) return
  if (run.record !== before?.record) keepAttempt(run.record)
  // A report that later keys have overtaken must neither mark the run nor change the view.
  if (!player.isSettled()) return
  markIfHelped()
  const { mode } = usePlay.getState()
  const next = run.record.reached ? 'finished' : run.record.actions ? 'under way' : 'empty'
  const hasBegun = stage === 'empty' && next === 'under way'
  if (mode.kind === 'manual' && (next !== stage || !before) && !hasBegun) enterManual()
  stage = next
}

/** A finished run opens in its review, unless that would give away a hidden route. */
export function enterManual(): void {
  const isFinished = player.store.getState()?.record.reached
  showManual(isFinished && !useDocument.getState().hidesRoutes ? 'review' : 'drive')
}

export function followDocument(): void {
  useDocument.subscribe(onDocument)
  usePlay.subscribe(startRunIfNeeded)
  player.store.subscribe(onRun)
}
