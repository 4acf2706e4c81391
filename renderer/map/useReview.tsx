import { useEffect, useMemo, useState } from 'react'
import type { Mistake } from '../../core/coach/mistakes'
import type { Review } from '../../core/coach/review'
import type { Level } from '../../core/map/draft'
import { pointAt } from '../../core/map/geometry'
import { describeNoRoute } from '../../core/text/describe'
import type { Camera } from '../board/camera'
import { badgesPainter } from '../board/overlays'
import type { PointerTool } from '../board/pointer'
import type { Painter } from '../board/view'
import { on } from '../platform/bridge'
import { useCall } from '../platform/useCall'
import { useT } from '../platform/words'

export interface Reviewing {
  /** While it is pending, this may be a review of the run's opening alone. */
  readonly review?: Review
  readonly mistakes: readonly Mistake[]
  readonly isPending: boolean
  /** What there is to say besides the mistakes. */
  readonly remark: string
  readonly paintBadges?: Painter
}

const NO_MISTAKES: readonly Mistake[] = []
/** A badge overlaps the next cells, and on a board of small cells a press this many pixels away still counts. */
const BADGE_REACH = 20

/** Pass `isWanted` as false on a map with no best route, where no action can be blamed. */
export function useReview(level: Level, actions: string, isWanted: boolean): Reviewing {
  const t = useT()
  const { reply, status } = useCall('review', isWanted ? { level, actions } : undefined)
  const isPending = status === 'waiting'
  const [early, setEarly] = useState<{ level: Level; actions: string; review: Review }>()
  useEffect(
    () => on('progress', ({ opening }) => opening?.actions === actions && setEarly({ level, ...opening })),
    [level, actions],
  )
  const opening = isPending && early?.level === level && early.actions === actions ? early.review : undefined
  const review = reply?.kind === 'reviewed' ? reply : opening
  const mistakes = review?.mistakes ?? NO_MISTAKES
  const paintBadges = useMemo(() => review && badgesPainter(level, review.mistakes), [level, review])
  const remarks = [
    reply?.kind === 'limit' && describeNoRoute(t, reply),
    review?.ignoredCount && t('mistake.ignored', { count: review.ignoredCount }),
  ]
  return { review, mistakes, isPending, remark: remarks.filter(Boolean).join(' '), paintBadges }
}

/** A click or a tap on a badge opens its mistake. */
export function badgeTool(
  level: Level,
  camera: Camera,
  mistakes: readonly Mistake[],
  open: (index: number) => void,
): PointerTool | undefined {
  if (mistakes.length === 0) return undefined
  return {
    takesOnlyClicks: true,
    press({ x, y }) {
      const distances = mistakes.map(({ cell }) => {
        const badge = pointAt(level, cell)
        return Math.max(Math.abs(badge.x - x), Math.abs(badge.y - y))
      })
      const nearest = Math.min(...distances)
      if (nearest <= Math.max(1, BADGE_REACH / camera.store.getState().scale))
        open(distances.indexOf(nearest))
    },
    move() {},
    release() {},
  }
}
