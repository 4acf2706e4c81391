import type { ReactElement, ReactNode } from 'react'
import type { Tally } from '../../core/game/step'
import type { ShownRun } from '../model/map/run-channel'
import { useIsPhone } from '../platform/device'
import { useT } from '../platform/words'

const PARTS = ['moves', 'turns', 'shots', 'cost'] as const

interface Props {
  run: ShownRun
  best?: Pick<Tally, 'cost'>
  /** No way on can finish the run. */
  isLost?: boolean
  /** The heading of the run's row. */
  name: string
  /** Above the table. */
  honours?: ReactNode
  /** After the first sentence. */
  children?: ReactNode
}

/** A run's cost against the optimum, once it is finished. */
export function Comparison({ run, best, isLost, name, honours, children }: Props): ReactElement {
  const t = useT()
  const isPhone = useIsPhone()
  const { tally, reached } = run.record
  if (!reached) {
    return (
      <p>
        <strong>{t(isLost ? 'review.lost' : 'review.unfinished')}</strong> {children}
      </p>
    )
  }
  const over = best && tally.cost - best.cost
  const table = (
    <table>
      <thead>
        <tr>
          <td />
          {PARTS.map((part) => (
            <th key={part}>
              {t(part === 'turns' && run.level.turns === 'free' ? 'verdict.freeTurns' : `verdict.${part}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(
          [
            ['player', tally],
            ['best', best],
          ] as const
        ).map(([whose, counts]) => (
          <tr key={whose} className={whose} data-testid={`tally-${whose}`}>
            <th scope="row">
              <i className="route-key" />
              {whose === 'best' ? t('stat.best') : name}
            </th>
            {PARTS.map((part) => (
              <td key={part}>{(counts as Partial<Tally> | undefined)?.[part] ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
  // A phone's sheet has room for the ways on only if the table comes after them.
  return (
    <>
      <section className="verdict" data-testid="verdict" aria-label={t('verdict.label')}>
        <p role="status">
          <strong>
            {over === undefined
              ? t('verdict.reached')
              : over === 0
                ? t('verdict.perfect')
                : t('verdict.over', { over })}
          </strong>{' '}
          {children}
        </p>
        {honours}
        {!isPhone && table}
      </section>
      {isPhone && table}
    </>
  )
}
