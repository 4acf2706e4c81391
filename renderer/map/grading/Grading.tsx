import { ChevronLeft } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { Grade } from '../../../core/coach/grade'
import type { Level } from '../../../core/map/draft'
import type { Mode } from '../../model/map/map'
import { useKeyContext } from '../../platform/commands'
import { useT } from '../../platform/words'
import { useMap } from '../context'
import { Review } from '../manual/Review'
import { useWatchedRun } from '../useWatchedRun'
import { GradeTable, type Order } from './GradeTable'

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
  const { submission } = useMap()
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
  return run ? (
    <Review channel={submission} run={run} heading={heading} name={grade.author ?? grade.file} />
  ) : (
    <div className="workspace" />
  )
}

export function Grading({
  level,
  ...mode
}: Extract<Mode, { kind: 'grading' }> & { level: Level }): ReactElement {
  const map = useMap()
  const [order, setOrder] = useState<Order>({ column: 'file', descending: false })
  const [lastOpened, setLastOpened] = useState<Grade | null>(null)
  const open = (opened: Grade | null): void => {
    setLastOpened(mode.opened)
    map.setMode({ ...mode, opened })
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
