import type { ReactElement, ReactNode } from 'react'
import { useDocument } from '../document/store'
import { useKeyContext } from '../shell/commands'
import { useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { Workspace } from '../ui/Workspace'
import { camera, usePlay } from './mode'
import { BestStat, SolveStatus } from './Scores'
import { useSolve } from './solve'
import { StillBoard, useReachPainter } from './StillBoard'

/** Stands in while there is nothing to play: a piece is missing, there is no route, or the search is not done. */
export function NoRun({ children }: { children?: ReactNode }): ReactElement {
  const t = useT()
  const draft = useDocument((document) => document.history.draft)
  const level = usePlay((play) => play.level)
  const isHopeless = useSolve((solve) => Boolean(solve.answer?.reachable))
  useKeyContext('playback')
  const panel = (
    <>
      {children}
      <BestStat />
      {level.ok ? (
        <SolveStatus />
      ) : (
        <p className="callout is-warning" data-testid="no-route">
          {t(`missing.${level.error}`)}
        </p>
      )}
      {(!level.ok || isHopeless) && <CommandButton id="modeEdit" text={t('solve.mend')} testId="mend" />}
    </>
  )
  return (
    <Workspace bar={null} panel={panel}>
      <StillBoard puzzle={draft} camera={camera} overlay={useReachPainter(true)} />
    </Workspace>
  )
}
