import type { ReactElement } from 'react'
import type { Level } from '../../../core/map/draft'
import { AUTO_VIEWS } from '../../model/map/map'
import { bestRouteIn } from '../../model/map/solving'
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
  useKeyContext('playback')
  useHelpShown(true)
  const tabs = (
    <Segmented
      label={t('auto.views')}
      hidesLabel
      options={AUTO_VIEWS}
      value={view}
      textOf={(option) => t(`auto.${option}`)}
      onChange={(next) => map.setMode({ kind: 'auto', view: next })}
    />
  )
  if (view === 'searches') return <SearchView level={level} tabs={tabs} />
  if (view === 'ammo') return <AmmoView level={level} tabs={tabs} />
  return route ? (
    <RoutePlayback level={level} actions={route.actions} livery="best">
      {tabs}
    </RoutePlayback>
  ) : (
    <NoRun>{tabs}</NoRun>
  )
}
