import type { ReactElement } from 'react'
import { useProgress } from '../shell/useJob'
import { useT } from '../shell/store'

/** Stays out of sight unless the job takes long enough to report its progress. */
export function Busy({ job, onStop }: { job: string; onStop?: () => void }): ReactElement | null {
  const t = useT()
  const states = useProgress(job)
  if (states === null) return null
  return (
    <p className="busy" data-testid="busy">
      <span>{t('ui.working', { states })}</span>
      {onStop && <button onClick={onStop}>{t('ui.stop')}</button>}
    </p>
  )
}
