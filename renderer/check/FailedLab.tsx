import { Suspense, type ComponentType, type ReactElement } from 'react'
import type { LabExhibit } from '../../core/check/report'
import { useKeyContext } from '../platform/commands'
import { useT } from '../platform/words'

/** The labs' own drawing, which the app hands in since screens do not import one another. */
export type LabPicture = ComponentType<{ exhibit: LabExhibit }>

export function FailedLab({ exhibit, Picture }: { exhibit: LabExhibit; Picture: LabPicture }): ReactElement {
  const t = useT()
  useKeyContext('lab')
  return (
    <>
      <div className="stage">
        <Suspense>
          <Picture exhibit={exhibit} />
        </Suspense>
      </div>
      <p className="bar muted check-caption">
        {exhibit.kind === 'ants' ? t('check.antsCaption', exhibit.frame) : t('check.xiangqiCaption')}
      </p>
    </>
  )
}
