import { useEffect, useState } from 'react'
import type { Position } from '../../../core/labs/xiangqi/position'
import type { Verdict } from '../../../core/labs/xiangqi/verdict'
import { call } from '../../platform/bridge'

export interface Judged {
  readonly position: Position
  readonly verdict: Verdict
}

/** The last position that has been judged, so that a board and its verdict always change together. */
export function useJudged(position: Position): Judged | null {
  const [judged, setJudged] = useState<Judged | null>(null)
  useEffect(
    () => void call('xiangqiVerdict', position).then((verdict) => setJudged({ position, verdict })),
    [position],
  )
  return judged
}
