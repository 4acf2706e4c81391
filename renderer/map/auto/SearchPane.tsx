import { Columns2, Maximize2 } from 'lucide-react'
import { useEffect, useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { Route } from '../../../core/game/replay'
import type { Level } from '../../../core/map/draft'
import { pointAt } from '../../../core/map/geometry'
import type { SearchName, SearchResult } from '../../../core/search/teaching'
import { marksAt } from '../../../core/trace/trace'
import { describeAstray, describeStep } from '../../../core/trace/words'
import type { Camera } from '../../board/camera'
import { framePainter, routePainter } from '../../board/overlays'
import { rulersPainter } from '../../board/rulers'
import { stacked } from '../../board/view'
import { focusBoard } from '../../platform/input'
import { announce } from '../../platform/notices'
import { useT } from '../../platform/words'
import { usePicture } from '../picture/on-screen'
import { StillBoard } from '../StillBoard'
import { routesAt } from './search-moment'
import { clearOfLabels, hasLabels, marksPainter, tintPainter } from './search-painters'

/** A screen reader hears a step only once playback has rested on it. */
const REST_MS = 400

interface Choice {
  names: SearchName[]
  isAlone: boolean
  onChoose(this: void, name: SearchName): void
  onToggleAlone(this: void): void
}

interface Props {
  level: Level
  camera: Camera
  side: number
  result: SearchResult
  optimum: Route | null
  step: number
  /** Without the panel, the pane says all that there is to say of a step. */
  hasPanel: boolean
  textSize: number
  /** Without it, the pane keeps to its search. */
  choice?: Choice
}

function SearchChoice({ name, names, onChoose }: Choice & { name: SearchName }): ReactElement {
  const t = useT()
  return (
    <select
      aria-label={t('search.method')}
      value={name}
      onChange={(event) => {
        onChoose(names[event.target.selectedIndex])
        focusBoard()
      }}
    >
      {names.map((option) => (
        <option key={option} value={option}>
          {t(`search.${option}`)}
        </option>
      ))}
    </select>
  )
}

function AloneToggle({ name, isAlone, onToggleAlone }: Choice & { name: SearchName }): ReactElement {
  const t = useT()
  const label = t(isAlone ? 'search.showBoth' : 'search.showAlone', { name: t(`search.${name}`) })
  return (
    <button className="quiet" aria-label={label} title={label} data-testid="alone" onClick={onToggleAlone}>
      {isAlone ? <Columns2 /> : <Maximize2 />}
      {isAlone && label}
    </button>
  )
}

export function SearchPane(props: Props): ReactElement {
  const { level, camera, side, result, optimum, step, hasPanel, textSize, choice } = props
  const t = useT()
  const { name, trace, astray } = result
  const search = useMemo(() => trace && marksAt(trace, step, astray), [trace, step, astray])
  const { best, wrong } = routesAt(result, step, optimum)
  const isLabelled = useStore(camera.store, ({ scale }) => Boolean(trace) && hasLabels(scale, textSize))
  const painters = useMemo(() => {
    const routes = stacked(
      best && routePainter(level, best.corners, 'best', Boolean(wrong)),
      wrong && routePainter(level, wrong.corners, 'player', true),
    )
    return {
      overlay: stacked(search && tintPainter(level, search, textSize), !isLabelled && routes),
      marks: stacked(
        search
          ? marksPainter(level, search, textSize)
          : astray && framePainter(pointAt(level, astray.cell), 'alert'),
        isLabelled && clearOfLabels(routes),
        rulersPainter(level),
      ),
    }
  }, [level, search, best, wrong, astray, textSize, isLabelled])
  const current = search?.current ?? null
  useEffect(() => {
    if (current !== null) camera.follow(pointAt(level, current))
  }, [camera, level, current])

  const sentence = trace ? describeStep(t, trace, step) : ''
  const warning = astray?.step === step ? describeAstray(t, level, astray) : ''
  const caption = [sentence, warning].filter(Boolean).join(' ')
  useEffect(() => {
    const timer = side === 0 && caption ? setTimeout(() => announce(caption), REST_MS) : undefined
    return () => clearTimeout(timer)
  }, [side, caption])

  const title = t(`search.${name}`)
  const counter = t('search.step', { step })
  usePicture(
    () => ({
      name: title,
      caption: caption && t('search.caption', { counter, caption }),
      search,
      best,
      run: wrong && { ...wrong, name: title },
    }),
    side,
  )

  return (
    <section className="pane search-pane" data-testid={`search-${name}`}>
      <h2>
        {choice ? <SearchChoice {...choice} name={name} /> : <strong>{title}</strong>}
        <span className="muted">{counter}</span>
        {choice && <AloneToggle {...choice} name={name} />}
      </h2>
      <StillBoard puzzle={level} camera={camera} {...painters}>
        {trace && !isLabelled && <p className="legend muted">{t('search.zoomIn')}</p>}
      </StillBoard>
      {trace && !(choice?.isAlone && hasPanel) && (
        <p className="search-sentence" data-testid="sentence" tabIndex={0}>
          {warning && !hasPanel ? <strong>{warning}</strong> : sentence}
        </p>
      )}
    </section>
  )
}
