import { useEffect, useReducer, type ReactElement } from 'react'
import { useT } from '../shell/store'
import { clockText, elapsedSeconds, useStopwatch } from './stopwatch'

export function Elapsed(): ReactElement {
  const t = useT()
  const { since } = useStopwatch()
  const [, refresh] = useReducer((ticks: number) => ticks + 1, 0)
  useEffect(() => {
    if (since === null) return undefined
    const timer = setInterval(() => document.hidden || refresh(), 500)
    return () => clearInterval(timer)
  }, [since])
  return (
    <div>
      <dt>{t('stat.time')}</dt>
      <dd data-testid="elapsed">{clockText(elapsedSeconds())}</dd>
    </div>
  )
}
