// Each part subscribes to the one value that it shows, so a key renders only what it changes.
import type { ReactElement, ReactNode } from 'react'
import { lossText } from '../../../core/figure/marks'
import type { Level } from '../../../core/map/draft'
import { useIsPhone } from '../../platform/device'
import { useAfterFrame } from '../../platform/useAfterFrame'
import { useT } from '../../platform/words'
import { ActionList } from '../ActionList'
import { ShowBetter } from '../answer'
import { useMap } from '../context'
import { Scores } from '../Scores'
import type { Reviewing } from '../useReview'
import { Briefing } from './Briefing'
import { GhostOption } from './ghost'
import { NextSteps } from './NextSteps'
import { Stuck } from './Stuck'
import { useRun } from './useRun'
import { Verdict } from './Verdict'

function Cost({ label }: { label: string }): ReactElement {
  return <Scores cost={useRun((run) => run.record.tally.cost)} label={label} />
}

function Finished({ reviewing: { review, mistakes, remark } }: { reviewing: Reviewing }): ReactElement {
  const t = useT()
  const { allows } = useMap()
  const run = useRun((shown) => shown)
  const first = mistakes.at(0)
  return (
    <>
      <Verdict run={run} compared={review?.best}>
        {first && (
          <span data-testid="headline">
            {t('mistake.opening', { count: mistakes.length, badge: lossText(first.loss) })} {remark}
          </span>
        )}
      </Verdict>
      <NextSteps run={run}>{allows.review && <ShowBetter />}</NextSteps>
    </>
  )
}

function Actions(): ReactNode {
  const actions = useAfterFrame(useMap().driving.channel.store, (run) => run?.record.actions)
  return actions && <ActionList actions={actions} current={actions.length - 1} />
}

interface Props {
  level: Level
  hint: ReactNode
  reviewing: Reviewing
}

export function DrivePanel({ level, hint, reviewing }: Props): ReactElement {
  const t = useT()
  const { allows } = useMap()
  const isFinished = useRun((run) => run.record.reached)
  // Driving has nothing to choose in the list, and a phone's Undo does its work.
  const hasList = !useIsPhone() || isFinished
  return (
    <>
      <Cost label={t('stat.cost')} />
      {allows.deadEnd && <Stuck level={level} />}
      {hint}
      {isFinished ? <Finished reviewing={reviewing} /> : <Briefing level={level} />}
      <GhostOption />
      {hasList && <Actions />}
    </>
  )
}
