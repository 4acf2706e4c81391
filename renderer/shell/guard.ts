// Keeps unsaved work safe, whatever kind of document holds it.
import { call } from '../bridge'
import { publishStatus } from './status'
import { guards, type Guard, type Work } from './work'

/** With the write itself, this keeps a recovery file well under two seconds behind. */
const RECOVERY_DELAY_MS = 600

export function guard(work: Work): Guard {
  let timer: number | undefined
  let kept: string | undefined
  let isAsking = false

  const forget = (): void => {
    clearTimeout(timer)
    if (kept) void call('dropRecovery', kept)
    timer = kept = undefined
  }
  work.subscribe(() => {
    publishStatus()
    if (!work.isUnsaved()) return forget()
    kept = work.documentId()
    timer ??= window.setTimeout(() => {
      timer = undefined
      void work.keepRecovery()
    }, RECOVERY_DELAY_MS)
  })

  const release = async (): Promise<boolean> => {
    if (isAsking) return false
    isAsking = true
    try {
      // Work done while a save was under way is asked about in its turn.
      while (work.isUnsaved()) {
        const answer = await call('askUnsaved', work.title())
        if (answer === 'discard') break
        if (answer === 'cancel' || !(await work.save())) return false
      }
      return true
    } finally {
      isAsking = false
    }
  }

  const created = { work, release, forget }
  guards.add(created)
  return created
}

export async function answerCloseRequest(): Promise<void> {
  for (const { release } of guards) if (!(await release())) return void call('answerClose', false)
  for (const { forget } of guards) forget()
  await call('answerClose', true)
}
