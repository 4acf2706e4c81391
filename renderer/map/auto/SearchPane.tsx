import { useMemo, type ReactElement } from 'react'
import type { Route } from '../../../core/game/replay'
import { TURN_TO } from '../../../core/map/attempt'
import type { Level } from '../../../core/map/draft'
import { FACINGS, pointAt } from '../../../core/map/geometry'
import type { SearchName, SearchResult } from '../../../core/search/teaching'
import { Camera } from '../../board/camera'
import { framePainter, routePainter } from '../../board/overlays'
import { stacked } from '../../board/view'
import { focusBoard } from '../../platform/input'
import { useT } from '../../platform/words'
import { ACTION_ICONS } from '../ActionList'
import { StillBoard } from '../StillBoard'
import { frontierAt } from './frontier'

const MOST_CELLS_WITH_QUEUE = 32 * 32
const QUEUE_ENTRIES = 4

interface Props {
  level: Level
  camera: Camera
  results: SearchResult[]
  result: SearchResult
  optimum: Route | null
  time: number
  onChoose(this: void, name: SearchName): void
}

export function SearchPane({ level, camera, results, result, optimum, time, onChoose }: Props): ReactElement {
  const t = useT()
  const { trace, route, expanded, closedTooSoon } = result
  const now = trace ? Math.min(time, expanded) : expanded
  const frontier = useMemo(() => trace && frontierAt(level, trace, now), [level, trace, now])
  const overlay = useMemo(() => {
    const found = now === expanded && route
    const missed = found && optimum && found.tally.cost > optimum.tally.cost && optimum
    return stacked(
      frontier?.paint,
      missed && routePainter(level, missed.corners, 'best', true),
      found && routePainter(level, found.corners, missed ? 'player' : 'best', Boolean(missed)),
      missed && closedTooSoon && framePainter({ ...closedTooSoon, width: 1, height: 1 }, 'alert'),
    )
  }, [level, frontier, now, expanded, route, optimum, closedTooSoon])

  return (
    <section className="pane" data-testid={`search-${result.name}`}>
      <h2>
        <select
          aria-label={t('search.method')}
          value={result.name}
          onChange={(event) => {
            onChoose(results[event.target.selectedIndex].name)
            focusBoard()
          }}
        >
          {results.map(({ name }) => (
            <option key={name} value={name}>
              {t(`search.${name}`)}
            </option>
          ))}
        </select>
        <span className="muted">{t('search.expandedCount', { count: now })}</span>
      </h2>
      <StillBoard puzzle={level} camera={camera} overlay={overlay} />
      {frontier && level.tiles.length <= MOST_CELLS_WITH_QUEUE && (
        <div className="queue" data-testid="queue">
          <span className="muted">
            {t(frontier.waiting.length > 0 ? 'search.queue' : 'search.emptyQueue', {
              count: frontier.waiting.length,
            })}
          </span>
          {frontier.waiting.slice(0, QUEUE_ENTRIES).map(({ cell, facing, priority }) => {
            const { x, y } = pointAt(level, cell)
            const Arrow = ACTION_ICONS[TURN_TO[FACINGS[facing]]]
            return (
              <span key={4 * cell + facing} className="tag">
                {x},{y}
                {result.name !== 'bfs' && <Arrow role="img" aria-label={t(`facing.${FACINGS[facing]}`)} />}
                <b>{priority}</b>
              </span>
            )
          })}
        </div>
      )}
    </section>
  )
}
