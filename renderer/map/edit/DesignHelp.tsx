// What the editor says of a map besides its optimum, and the changes that would make it harder.
import { Crosshair, TrendingUp, X } from 'lucide-react'
import { useEffect, useMemo, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { Level } from '../../../core/map/draft'
import { GROUND, TILES } from '../../../core/map/tiles'
import { tweaked, type Tweak } from '../../../core/map/tweak'
import { describeMissing } from '../../../core/text/describe'
import { describeNoOffers, describeOffer, describeVerdict, findingsOf } from '../../../core/text/design'
import { TilePicture } from '../../board/TilePicture'
import type { Pointed } from '../../model/map/designing'
import { useCommands } from '../../platform/commands'
import { focusBoard } from '../../platform/input'
import { useCall } from '../../platform/useCall'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { useMap, useMapState, useSolve } from '../context'
import { SolveStatus } from '../Scores'

/** Gives the handlers that draw something on the board while the pointer or the focus rests on an element. */
function usePointing(): (pointed: Pointed) => ComponentProps<'button'> {
  const { store } = useMap().editor.designing
  const leave = (): void => store.setState({ pointed: null })
  useEffect(() => () => store.setState({ pointed: null }), [store])
  return (pointed) => {
    const enter = (): void => store.setState({ pointed })
    return { onPointerEnter: enter, onPointerLeave: leave, onFocus: enter, onBlur: leave, onClick: enter }
  }
}

/** As a new map is, before anything has been drawn that could be judged. */
function isBlank({ tiles, stars, ammo }: Level): boolean {
  return stars.length === 1 && ammo === null && tiles.every((tile) => tile === GROUND)
}

function Findings(): ReactElement | null {
  const t = useT()
  const pointing = usePointing()
  const shown = useStore(useMap().editor.designing.store, (state) => state.shown)
  const isStale = useSolve(({ answer }) => answer?.level !== shown?.level)
  const findings = useMemo(() => shown && findingsOf(t, shown.level, shown), [t, shown])
  if (!shown || !findings) return null
  if (isBlank(shown.level)) return <p className="muted">{t('design.blank')}</p>
  const verdict = describeVerdict(t, shown.verdict)
  return (
    <ul className="findings" aria-busy={isStale}>
      <li className="design-verdict" data-testid="design-verdict">
        <p>
          <b>{verdict.grade}</b> {verdict.next}
        </p>
      </li>
      {findings.map(({ topic, text, drawing }) => (
        <li key={topic} data-testid={`design-${topic}`}>
          {drawing ? <button {...pointing({ ...drawing, level: shown.level })}>{text}</button> : text}
        </li>
      ))}
    </ul>
  )
}

function ChangePicture({ change }: { change: Tweak }): ReactElement {
  if (change.kind === 'shells') return <Crosshair size={24} />
  const brush = change.kind === 'tile' ? TILES[change.tile].name : 'from' in change ? change.kind : 'enemy'
  return <TilePicture brush={brush} size={24} />
}

function Offers({ level }: { level: Level }): ReactElement {
  const t = useT()
  const { edits } = useMap()
  const pointing = usePointing()
  const { reply: found, status } = useCall('harder', level)
  if (status === 'failed') return <p role="status">{t('ui.failed')}</p>
  if (!found?.before || found.offers.length === 0)
    return <p role="status">{found ? describeNoOffers(t, found) : t('harder.looking')}</p>
  const { before, offers } = found
  return (
    <div className="offers">
      {offers.map((offer) => {
        const { change, effects } = describeOffer(t, before, offer)
        const take = (): void => {
          edits.commit(tweaked(edits.content, offer.change))
          focusBoard()
        }
        const pointed = { level, key: t('design.key.offer'), offer }
        return (
          <button key={change} data-testid="offer" {...pointing(pointed)} onClick={take}>
            <ChangePicture change={offer.change} />
            <span>
              <b>{change}</b> {effects.join(' ')}
            </span>
          </button>
        )
      })}
    </div>
  )
}

/** It keeps one height whatever it says, so that no control moves while the map is being drawn. */
export function DesignHelp({
  showsRoute,
  children,
}: {
  showsRoute: boolean
  children?: ReactNode
}): ReactElement {
  const t = useT()
  const { store } = useMap().editor.designing
  const { edits } = useMap()
  const level = useMapState((state) => state.level)
  const offersFor = useStore(store, (state) => state.offersFor)
  // A pending solve counts, or the button would blink at every stroke.
  const mayHaveRoute = useSolve(
    ({ status, answer }) => status === 'pending' || answer?.solution.kind === 'solved',
  )
  const playable = showsRoute && mayHaveRoute && level.ok ? level.value : null
  const isOffering = playable !== null && offersFor === playable
  useCommands('view', {
    harder: {
      run: () => store.setState({ offersFor: isOffering ? null : playable }),
      checked: isOffering,
      idle: playable === null,
    },
  })
  return (
    <>
      <section className="design" aria-label={t('design.title')}>
        {!level.ok && (
          <p className="callout is-warning" data-testid="no-route">
            {describeMissing(t, edits.content, level.error)}
          </p>
        )}
        {level.ok && (showsRoute ? <SolveStatus /> : <p className="muted">{t('design.hidden')}</p>)}
        {!isOffering && children}
        {playable && (isOffering ? <Offers level={playable} /> : <Findings />)}
      </section>
      <CommandButton
        id="harder"
        className="harder"
        icon={isOffering ? X : TrendingUp}
        text={isOffering ? t('harder.cancel') : true}
      />
    </>
  )
}
