import type { ReactElement } from 'react'
import type { Level } from '../../../core/map/draft'
import { isBattle } from '../../../core/map/enemies'
import { AUTO_VIEWS } from '../../model/map/mode'
import { bestRouteIn, foundRouteIn } from '../../model/map/solving'
import { useKeyContext } from '../../platform/commands'
import { useT } from '../../platform/words'
import { Segmented } from '../../ui/fields'
import { useHelpShown, useMap, useSolve } from '../context'
import { NoRun } from '../NoRun'
import { RoutePlayback } from '../RoutePlayback'
import { AmmoView } from './AmmoView'
import { SearchView } from './SearchView'

export function Auto({ view, level }: { view: (typeof AUTO_VIEWS)[number]; level: Level }): ReactElement {
  const t = useT()
  const map = useMap()
  const route = useSolve(bestRouteIn)
  // While the search goes on, each better route would start the playback afresh.
  const found = useSolve((solve) => (solve.status === 'pending' ? null : foundRouteIn(solve)))
  const shown = route ?? found
  useKeyContext('playback')
  useHelpShown(true)
  const tabs = (
    <Segmented
      label={t('auto.views')}
      hidesLabel
      options={AUTO_VIEWS.filter(
        (option) => option !== 'searches' || level.stars.length === 1 || isBattle(level),
      )}
      value={view}
      textOf={(option) => t(`auto.${option}`)}
      onChange={(next) => map.setMode({ kind: 'auto', view: next })}
    />
  )
  if (view === 'searches' && isBattle(level)) {
    return (
      <NoRun>
        {tabs}
        <p className="callout" role="status" data-testid="no-searches">
          {t('auto.noBattles')}
        </p>
      </NoRun>
    )
  }
  if (view === 'searches') return <SearchView level={level} tabs={tabs} />
  if (view === 'ammo') return <AmmoView level={level} tabs={tabs} />
  return shown ? (
    <RoutePlayback
      level={level}
      actions={shown.actions}
      livery="best"
      name={route ? undefined : t('figure.bestFound')}
    >
      {tabs}
    </RoutePlayback>
  ) : (
    <NoRun>{tabs}</NoRun>
  )
}
