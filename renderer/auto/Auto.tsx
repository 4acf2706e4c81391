import type { ReactElement } from 'react'
import type { Level } from '../../core/map/draft'
import { useHelpShown } from '../play/help'
import { AUTO_VIEWS, setMode } from '../play/mode'
import { NoRun } from '../play/NoRun'
import { RoutePlayback } from '../play/RoutePlayback'
import { bestRouteIn, useSolve } from '../play/solve'
import { useKeyContext } from '../shell/commands'
import { useT } from '../shell/store'
import { Segmented } from '../ui/fields'
import { AmmoView } from './AmmoView'
import { SearchView } from './SearchView'

export function Auto({ view, level }: { view: (typeof AUTO_VIEWS)[number]; level: Level }): ReactElement {
  const t = useT()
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
      onChange={(next) => setMode({ kind: 'auto', view: next })}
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
