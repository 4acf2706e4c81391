import type { ReactElement } from 'react'
import type { PilotName } from '../../../core/labs/snake/limits'
import { useT } from '../../platform/words'

export function PilotNote({ pilot }: { pilot: PilotName }): ReactElement {
  const t = useT()
  return (
    <p className="muted small">
      <strong>{pilot}</strong> {t(`snake.about.${pilot}`)}
    </p>
  )
}
