import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { copyActions, copyPuzzle } from '../../model/map/copies'
import type { ManualView } from '../../model/map/mode'
import { bestRouteIn } from '../../model/map/solving'
import { useCommands } from '../../platform/commands'
import { withAnswer } from '../answer'
import { useMap, useSolve } from '../context'
import { useCelebration } from './Celebration'
import { Drive, useDrivingKeys } from './Drive'
import { Race } from './Race'
import { Review } from './Review'
import { useIsGold } from './useIsGold'

export function Manual({ view }: { view: ManualView }): ReactElement {
  const map = useMap()
  const { driving } = map
  const { store } = driving.channel
  const level = useStore(store, (run) => run?.level)
  const hasActions = useStore(store, (run) => Boolean(run?.record.actions))
  const isFinished = useStore(store, (run) => run?.record.reached)
  const canUndo = useStore(store, (run) => run?.record.canUndo)
  const canRedo = useStore(store, (run) => run?.record.canRedo)
  const route = useSolve(bestRouteIn)
  const isGold = useIsGold()
  const canReview = hasActions && map.allows.review
  // After gold neither is offered, but the one on show can still be left.
  const offers = (other: typeof view): boolean => canReview && (!isGold || view === other)
  const toggle = (other: typeof view): void =>
    map.showManual(view === other ? (other === 'race' ? 'review' : 'drive') : other)
  // The review of a finished run hides the better way until it is asked for, and so needs no question.
  const review = (): void =>
    isFinished || view !== 'drive' ? toggle('review') : withAnswer(map, () => toggle('review'))

  const celebration = useCelebration()
  useDrivingKeys(view === 'drive')
  useCommands('view', {
    // On one's own map, the review of a finished run is the map's screen, and so is left with the map.
    back:
      (view === 'race' || (view === 'review' && (!isFinished || map.state.hidesRoutes))) &&
      (() => toggle(view)),
    restart: () => map.restart(),
    undo: { run: () => driving.drive({ kind: 'undo' }), idle: !canUndo },
    redo: { run: () => driving.drive({ kind: 'redo' }), idle: !canRedo },
    copy: hasActions
      ? () => copyActions(map, driving.attempt.actions)
      : map.allows.copies && (() => copyPuzzle(map)),
    review: offers('review') && { run: review, checked: view !== 'drive' },
    race: offers('race') &&
      route && { run: () => withAnswer(map, () => toggle('race')), checked: view === 'race' },
  })

  if (!level) return <div className="workspace" />
  if (view === 'race' && route) return <Race route={route} />
  return view === 'drive' ? <Drive level={level}>{celebration}</Drive> : <Review>{celebration}</Review>
}
