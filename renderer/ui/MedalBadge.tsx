import type { ReactElement } from 'react'
import type { Medal } from '../../core/coach/medal'
import { useT } from '../platform/words'

/** The number of stars tells the medals apart without their colour. */
const STARS: Record<Medal, string> = { gold: '★★★', silver: '★★', bronze: '★' }

export function MedalBadge({ medal }: { medal: Medal }): ReactElement {
  const name = useT()(`medal.${medal}`)
  return (
    <span
      className={`medal ${medal}`}
      role="img"
      aria-label={name}
      title={name}
      data-testid={`medal-${medal}`}
    >
      {STARS[medal]}
    </span>
  )
}
