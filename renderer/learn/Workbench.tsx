// The part of a lesson that the reader works: the board, the search's controls and queue, and the pseudocode.
import { Paintbrush } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { checkLevel, type Draft } from '../../core/map/draft'
import type { Point } from '../../core/map/geometry'
import type { Brush } from '../../core/map/paint'
import { boardOf, painted, PLANS, type CodeLine } from '../../core/trace/lesson-plans'
import type { Lesson } from '../../core/trace/lessons'
import {
  isRight,
  judgeCell,
  momentsOf,
  picksFor,
  type Moment,
  type Verdict,
} from '../../core/trace/walkthrough'
import type { Walkthrough } from '../../core/trace/walkthrough-words'
import { useCall } from '../platform/useCall'
import { useT } from '../platform/words'
import { Segmented } from '../ui/fields'
import { Brushes } from './Brushes'
import { LessonBoard } from './LessonBoard'
import { Stepper } from './Stepper'
import { FROM_THE_START, useStudy, type Study } from './study'

function Pseudocode({ code, moment }: { code: readonly CodeLine[]; moment?: Moment }): ReactElement {
  const t = useT()
  return (
    <ol className="learn-code" aria-label={t('learn.pseudocode')} data-testid="pseudocode">
      {code.map(([depth, line, ...present]) => (
        <li
          key={line}
          style={{ '--depth': depth }}
          aria-current={moment && present.includes(moment.kind) ? 'step' : undefined}
        >
          {t(`learn.code.${line}`)}
        </li>
      ))}
    </ol>
  )
}

/** The last search stays while the next is on its way, so that nothing blinks. */
function useWalkthrough(lesson: Lesson, { board, method, picks }: Study): [Walkthrough | null, boolean] {
  const { methods, turns, walksBack = false } = PLANS[lesson]
  const level = useMemo(() => checkLevel(board), [board])
  const request = level.ok ? { level: level.value, name: methods[method].search, picks } : undefined
  const { reply, latest } = useCall('lesson', request)
  const walk = useMemo(() => {
    if (!latest?.trace) return null
    const trace = { ...latest.trace, hasFacings: latest.trace.hasFacings && turns === 'paid' }
    return { ...latest, trace, board, walksBack }
  }, [latest, board, turns, walksBack])
  return [walk, reply === undefined]
}

export function Workbench({ lesson }: { lesson: Lesson }): ReactElement {
  const t = useT()
  const plan = PLANS[lesson]
  const [study, change] = useStudy(lesson)
  const [brush, setBrush] = useState<Brush | null>(null)
  const [walk, isStale] = useWalkthrough(lesson, study)
  const moments = useMemo(() => (walk ? momentsOf(walk.trace, walk.walksBack) : []), [walk])
  // Two searches that break a tie differently agree up to the question, so that stays up until the new one comes.
  const at = isStale ? Math.max(0, study.at - 1) : study.at
  const moment = moments.at(at)

  const setBoard = (board: Draft): void => change({ ...FROM_THE_START, board })
  const answer = (verdict: Verdict): void => {
    if (!walk || !moment || isStale) return
    if (!isRight(verdict)) return change({ verdict })
    const picks = verdict.offer === moment.offer ? study.picks : picksFor(walk.trace, moment, verdict.offer)
    change({ verdict, picks, at: at + 1 })
  }
  const seek = (to: number): void => {
    if (!isStale) change(to === 0 ? FROM_THE_START : { at: to, verdict: null })
  }
  const press = (cell: Point): void => {
    if (brush) setBoard(painted(study.board, brush, cell))
    else if (walk && moment?.kind === 'ask') answer(judgeCell(walk.trace, moment, cell))
  }

  return (
    <div className="learn-bench" aria-busy={isStale}>
      <div className="learn-tools">
        {plan.methods.length > 1 && (
          <Segmented
            label={t('search.method')}
            hidesLabel
            options={[...plan.methods.keys()]}
            value={study.method}
            textOf={(method) => t(`search.${plan.methods[method].search}`)}
            onChange={(method) => change({ ...FROM_THE_START, method })}
          />
        )}
        <button
          className="quiet"
          data-testid="paint"
          aria-pressed={brush !== null}
          onClick={() => setBrush(brush ? null : 'brick')}
        >
          <Paintbrush />
          {t('learn.paint')}
        </button>
      </div>
      <LessonBoard
        board={study.board}
        shown={!brush && walk && moment ? { walk, moment } : null}
        isPainting={brush !== null}
        onPress={press}
      />
      <div className="learn-controls">
        {brush && <Brushes brush={brush} onChoose={setBrush} onReset={() => setBoard(boardOf(plan))} />}
        {!brush && walk && moment && (
          <Stepper
            {...{ walk, moments, at }}
            verdict={isStale ? null : study.verdict}
            onAnswer={answer}
            onSeek={seek}
          />
        )}
      </div>
      <Pseudocode code={plan.methods[study.method].code} moment={brush ? undefined : moment} />
      <ul className="search-keys">
        <li>
          <b className="is-waiting">&emsp;</b> {t('learn.waiting')}
        </li>
        <li>
          <b>&emsp;</b> {t('learn.out')}
        </li>
      </ul>
    </div>
  )
}
