import { ChevronLeft } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { Attempt } from '../../../core/map/attempt'
import type { Level } from '../../../core/map/draft'
import { useCommands } from '../../platform/commands'
import { useT } from '../../platform/words'
import { useMap } from '../context'
import { Review } from '../manual/Review'
import { useWatchedRun } from '../useWatchedRun'

interface Props extends Attempt {
  level: Level
  /** Whose run it is. */
  name: string
  onBack(this: void): void
  /** Below the name. */
  children?: ReactNode
}

/** A student's run, replayed with its review. */
export function Submission({ level, actions, assisted, name, onBack, children }: Props): ReactElement {
  const t = useT()
  const { submission } = useMap()
  const run = useWatchedRun(submission, level, actions)
  useCommands('view', { back: onBack })
  const heading = (
    <>
      <div className="submission">
        <button
          aria-label={t('grading.back')}
          title={t('grading.back')}
          data-testid="back-to-grades"
          onClick={onBack}
        >
          <ChevronLeft />
        </button>
        <strong data-testid="whose-run">{name}</strong>
        {assisted && <span className="tag">{t('grading.assisted')}</span>}
      </div>
      {children}
    </>
  )
  return run ? <Review channel={submission} {...{ run, heading, name }} /> : <div className="workspace" />
}
