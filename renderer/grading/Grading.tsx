import { ChevronLeft } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { Grade } from '../../core/coach/grade'
import type { Level } from '../../core/map/draft'
import { call, on } from '../bridge'
import { useDocument } from '../document/store'
import { Review } from '../manual/Review'
import { setMode, usePlay, type Mode } from '../play/mode'
import { submission } from '../play/runs'
import { whenSolved } from '../play/solve'
import { useWatchedRun } from '../play/useWatchedRun'
import { useKeyContext } from '../shell/commands'
import { dismiss, notify } from '../shell/notices'
import { t, useT } from '../shell/store'
import { GradeTable, type Order } from './GradeTable'

export async function gradeFolder(): Promise<void> {
  const route = await whenSolved()
  const { level } = usePlay.getState()
  if (!level.ok || !route) return
  const stopWatching = on.progress(
    ({ job }) => job === 'gradeFolder' && notify({ topic: 'grading', text: t('grading.working') }),
  )
  try {
    const graded = await call('gradeFolder', {
      documentId: useDocument.getState().id,
      level: level.value,
      best: route.tally.cost,
    })
    if (graded && usePlay.getState().level === level) setMode({ kind: 'grading', ...graded, opened: null })
  } finally {
    stopWatching()
    dismiss('grading')
  }
}

function Submission({
  level,
  grade,
  onBack,
}: {
  level: Level
  grade: Grade
  onBack(this: void): void
}): ReactElement {
  const t = useT()
  const run = useWatchedRun(submission, level, grade.actions ?? '')
  const heading = (
    <div className="submission">
      <button
        aria-label={t('grading.back')}
        title={t('grading.back')}
        data-testid="back-to-grades"
        onClick={onBack}
      >
        <ChevronLeft />
      </button>
      <strong>{grade.author ?? grade.file}</strong>
      {grade.assisted && <span className="tag">{t('grading.assisted')}</span>}
    </div>
  )
  return run ? <Review channel={submission} run={run} heading={heading} /> : <div className="workspace" />
}

export function Grading({
  level,
  ...mode
}: Extract<Mode, { kind: 'grading' }> & { level: Level }): ReactElement {
  const [order, setOrder] = useState<Order>({ column: 'file', descending: false })
  const [lastOpened, setLastOpened] = useState<Grade | null>(null)
  const open = (opened: Grade | null): void => {
    setLastOpened(mode.opened)
    setMode({ ...mode, opened })
  }
  useKeyContext('playback')
  if (mode.opened) return <Submission level={level} grade={mode.opened} onBack={() => open(null)} />
  return (
    <GradeTable
      folder={mode.folder}
      grades={mode.grades}
      order={order}
      lastOpened={lastOpened}
      onSort={setOrder}
      onOpen={open}
    />
  )
}
