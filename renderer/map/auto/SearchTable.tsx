import type { ReactElement } from 'react'
import type { Route } from '../../../core/game/replay'
import type { SearchResult } from '../../../core/search/teaching'
import { useT } from '../../platform/words'

export function SearchTable({
  results,
  optimum,
}: {
  results: SearchResult[]
  optimum: Route | null
}): ReactElement {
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
