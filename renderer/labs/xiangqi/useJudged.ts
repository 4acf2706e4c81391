import { useEffect, useState } from 'react'
import type { Ruling } from '../../../core/labs/xiangqi/mending'
import type { Position } from '../../../core/labs/xiangqi/position'
import { call } from '../../platform/bridge'

export type Judged = Ruling & { readonly position: Position }

/** The last position that has been judged, so that a board and its verdict always change together. */
export function useJudged(position: Position): Judged | null {
  const [judged, setJudged] = useState<Judged | null>(null)
  useEffect(
    () => void call('xiangqiRuling', position).then((ruling) => setJudged({ position, ...ruling })),
    [position],
  )
  return judged
}
