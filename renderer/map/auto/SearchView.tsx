import { useState, type ReactElement, type ReactNode } from 'react'
import type { Route } from '../../../core/game/replay'
import type { Level } from '../../../core/map/draft'
import type { SearchName, SearchResult } from '../../../core/search/teaching'
import { describeTally } from '../../../core/text/describe'
import type { Translate } from '../../../core/text/translate'
import { Camera } from '../../board/camera'
import { useZoomCommands } from '../../board/zoom'
import { useJob } from '../../platform/useJob'
import { useT } from '../../platform/words'
import { Busy } from '../../ui/Busy'
import { Timeline } from '../../ui/Timeline'
import { Workspace } from '../../ui/Workspace'
import { NoRun } from '../NoRun'
import { SearchPane } from './SearchPane'

/** Expansions a second at speed 1, unless the whole search would then take longer than MOST_SECONDS. */
const RATE = 12
const MOST_SECONDS = 30

function whyMissed(
  t: Translate,
  { name, route, closedTooSoon }: SearchResult,
  optimum: Route | null,
): string | null {
  if (!route || !optimum || route.tally.cost === optimum.tally.cost) return null
  const values = {
    over: route.tally.cost - optimum.tally.cost,
    tally: describeTally(t, route.tally),
    ...closedTooSoon,
  }
  return t(name === 'bfs' ? 'search.whyBfs' : 'search.whyCoursework', values)
}

function SearchTable({ results, optimum }: { results: SearchResult[]; optimum: Route | null }): ReactElement {
  const t = useT()
  return (
    <table data-testid="search-table">
      <thead>
        <tr>
          {(['method', 'cost', 'optimal', 'expanded'] as const).map((column) => (
            <th key={column}>{t(`search.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map(({ name, route, expanded }) => {
          const over = route && optimum && route.tally.cost - optimum.tally.cost
          return (
            <tr key={name}>
              <th scope="row">{t(`search.${name}`)}</th>
              <td>{route?.tally.cost ?? '–'}</td>
              <td>
                {over === null ? (
                  '–'
                ) : over === 0 ? (
                  t('ui.yes')
                ) : (
                  <span className="tag is-loss">+{over}</span>
                )}
              </td>
              <td>{expanded}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

export function SearchView({ level, tabs }: { level: Level; tabs: ReactNode }): ReactElement {
  const t = useT()
  const answer = useJob('searches', level)
  const [names, setNames] = useState<SearchName[]>(['coursework', 'astar'])
  const [cameras] = useState(() => [new Camera(), new Camera()])
  const [time, setTime] = useState(0)
  useZoomCommands('view', ...cameras)
  if (!answer) {
    return (
      <NoRun>
        {tabs}
        <Busy job="searches" />
      </NoRun>
    )
  }

  const { results, mostTracedCells } = answer
  const optimum = answer.optimum.kind === 'solved' ? answer.optimum : null
  const shown = names.flatMap((name) => results.filter((result) => result.name === name))
  const length = Math.max(...shown.map(({ expanded }) => expanded))
  const bar = shown[0].trace ? (
    <Timeline
      position={Math.min(time, length)}
      length={length}
      rate={Math.max(RATE, length / MOST_SECONDS)}
      onSeek={setTime}
      autoPlay
    />
  ) : (
    <p className="muted">{t('search.tooLarge', { cells: mostTracedCells })}</p>
  )
  const panel = (
    <>
      {tabs}
      <SearchTable results={results} optimum={optimum} />
      {!optimum && <p className="callout is-warning">{t('noRoute.cut-off')}</p>}
      {level.ammo !== null && <p className="callout is-warning">{t('search.ignoresAmmo')}</p>}
      {results.map((result) => {
        const why = whyMissed(t, result, optimum)
        return (
          why && (
            <p key={result.name} className="callout" data-testid={`why-${result.name}`}>
              {why}
            </p>
          )
        )
      })}
      <ul className="swatches">
        <li className="is-expanded">{t('search.keyExpanded')}</li>
        <li className="is-waiting">{t('search.keyWaiting')}</li>
      </ul>
      {[...new Set(names)].map((name) => (
        <p key={name} className="muted small">
          <strong>{t(`search.${name}`)}</strong> {t(`search.about.${name}`)}
        </p>
      ))}
    </>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      {shown.map((result, side) => (
        <SearchPane
          key={side}
          camera={cameras[side]}
          onChoose={(name) => setNames(names.with(side, name))}
          {...{ level, results, result, optimum, time }}
        />
      ))}
    </Workspace>
  )
}
