import { useEffect, useReducer, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { clockText } from '../../model/map/stopwatch'
import { useT } from '../../platform/words'
import { useMap } from '../context'

export function Elapsed(): ReactElement {
  const t = useT()
  const { stopwatch } = useMap().driving
  const { since } = useStore(stopwatch.store)
  const [, refresh] = useReducer((ticks: number) => ticks + 1, 0)
  useEffect(() => {
    if (since === null) return undefined
    const timer = setInterval(() => document.hidden || refresh(), 500)
    return () => clearInterval(timer)
  }, [since])
  return (
    <div>
      <dt>{t('stat.time')}</dt>
      <dd data-testid="elapsed">{clockText(stopwatch.seconds)}</dd>
    </div>
  )
}
