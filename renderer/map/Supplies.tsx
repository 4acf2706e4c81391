import { Star } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { ShownRun } from '../model/map/run-channel'
import { useT } from '../platform/words'

/** More shells than this are only counted. */
const MOST_PIPS = 12

interface SupplyProps {
  kind: 'stars' | 'shells'
  left: number
  all: number
  isLacking?: boolean
}

function Supply({ kind, left, all, isLacking }: SupplyProps): ReactElement {
  const t = useT()
  const pips = all > MOST_PIPS ? [left > 0] : Array.from({ length: all }, (_, pip) => pip < left)
  return (
    <p className={`supply is-${kind}${isLacking ? ' is-lacking' : ''}`}>
      {t(`supply.${kind}`)}
      <b key={left} data-testid={kind}>
        {left}
      </b>
      <span aria-hidden>
        {pips.map((isLeft, pip) => (
          <i key={pip} className={isLeft ? undefined : 'is-gone'}>
            {kind === 'stars' && <Star />}
          </i>
        ))}
      </span>
    </p>
  )
}

/** A board, under the stars and shells left on a map where either can be counted down. */
export function WithSupplies({ run, children }: { run: ShownRun | null; children: ReactNode }): ReactElement {
  const stars = run?.level.stars.length ?? 1
  const ammo = run?.level.ammo ?? null
  const left = stars - (run?.moment.taken.length ?? 0)
  const shells = run?.moment.shells ?? 0
  return (
    <div className="supplied">
      <div className="supplies">
        {stars > 1 && <Supply kind="stars" left={left} all={stars} />}
        {ammo !== null && (
          <Supply kind="shells" left={shells} all={ammo} isLacking={shells === 0 && left > 0} />
        )}
      </div>
      {children}
    </div>
  )
}
