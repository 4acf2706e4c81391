import { Check, X } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { Medal } from '../../../core/coach/medal'
import { sameAttempt } from '../../../core/map/attempt'
import { endingAt, type Ending } from '../../model/ending'
import type { Finish } from '../../model/map/driving'
import type { MapModel } from '../../model/map/map'
import type { Series } from '../../model/series'
import { useT } from '../../platform/words'
import { playEffect } from '../../sound/effects'
import { useDesk, useMap } from '../context'
import { sceneOf } from '../useWatchedRun'
import { Confetti, Rays, TrophyPicture } from './Prizes'

const CONFETTI_MS = 2800
const STARS: Record<Medal, number> = { bronze: 1, silver: 2, gold: 3 }

/** How many volleys of confetti an ending gets once all its maps are finished. */
const VOLLEYS: Record<Ending['kind'], number> = { chapter: 3, pack: 3, homework: 3, campaign: 8 }

interface EndingProps {
  ending: Ending
  series: Series<MapModel>
  onClose(this: void): void
}

function EndingCard({ ending: { kind, title, standings }, series, onClose }: EndingProps): ReactElement {
  const t = useT()
  const desk = useDesk()
  const all = standings.length
  const finished = standings.filter(({ result }) => result).length
  const golds = standings.filter(({ result }) => result === 'gold').length
  const outlook = finished < all ? 'left' : kind === 'homework' ? 'handIn' : golds < all ? 'golds' : 'allGold'
  return (
    <>
      {finished === all && <Confetti volleys={VOLLEYS[kind]} />}
      <section
        className={finished === all ? 'ending' : 'ending is-unfinished'}
        data-testid="ending"
        aria-label={title}
      >
        <div className="podium">
          {finished === all && <Rays />}
          <TrophyPicture />
        </div>
        <button className="quiet" aria-label={t('ui.close')} onClick={onClose}>
          <X />
        </button>
        <div role="status">
          <strong>{t(finished === all ? `ending.${kind}.complete` : `ending.${kind}.end`)}</strong>
          <p className="ending-title">{title}</p>
        </div>
        <div className="results">
          {standings.map(({ index, result }) => {
            const name = `${series.titleAt(index)} · ${t(result && result !== 'finished' ? `medal.${result}` : `ending.${result ?? 'unfinished'}`)}`
            return (
              <button
                key={index}
                className={result ? `medal ${result}` : undefined}
                aria-label={`${index + 1} ${name}`}
                title={name}
                onClick={() => void desk.play(series, index)}
              >
                {index + 1}
                <small>{result === 'finished' ? <Check /> : result && '★'.repeat(STARS[result])}</small>
              </button>
            )
          })}
        </div>
        <p className="muted">{t(`ending.${outlook}`, { finished, golds, all })}</p>
      </section>
    </>
  )
}

/** What goes over the board just after a finish: confetti for gold, or an ending that stays. */
export function useCelebration(): ReactElement | null {
  const map = useMap()
  const { allows, bridge, driving, inSeries } = map
  const [won, setWon] = useState<{ finish: Finish; ending: Ending | null; mode: string } | null>(null)
  const mode = useStore(map.store, (state) => JSON.stringify(state.mode))
  const record = useStore(driving.channel.store, (run) => won && run?.record)

  useEffect(() => {
    const celebrate = async (finish: Finish): Promise<void> => {
      const finishedIn = JSON.stringify(map.state.mode)
      const ending = inSeries && (await endingAt(bridge, inSeries, finish))
      await sceneOf(driving.channel).played()
      setWon({ finish, ending, mode: finishedIn })
    }
    return driving.finish.subscribe((finish) => void (finish && celebrate(finish)))
  }, [map, bridge, driving, inSeries])

  useEffect(() => {
    if (!won) return undefined
    if (won.ending || (allows.records && won.finish.run.medal === 'gold'))
      playEffect(won.ending ? 'ending' : 'gold')
    if (won.ending) return undefined
    const timer = setTimeout(() => setWon(null), CONFETTI_MS)
    return () => clearTimeout(timer)
  }, [won, allows])

  if (!won) return null
  if (won.mode !== mode || !record || !sameAttempt(won.finish.run, record)) {
    setWon(null)
    return null
  }
  if (won.ending && inSeries)
    return <EndingCard ending={won.ending} series={inSeries.series} onClose={() => setWon(null)} />
  return allows.records && won.finish.run.medal === 'gold' ? <Confetti volleys={1} /> : null
}
