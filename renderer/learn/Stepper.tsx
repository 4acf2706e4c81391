// Steps through a search, says what each line does, and asks what leaves the queue.
import { ChevronLeft, RotateCcw, SkipForward, type LucideIcon } from 'lucide-react'
import { useEffect, useRef, type ReactElement, type Ref } from 'react'
import { costLabel, entryOf } from '../../core/trace/trace'
import {
  isQuestion,
  isRight,
  judgeOffer,
  parentOf,
  waitingAt,
  type Moment,
  type Verdict,
} from '../../core/trace/walkthrough'
import {
  describeMoment,
  describeVerdict,
  nameOf,
  piecesAt,
  type Walkthrough,
} from '../../core/trace/walkthrough-words'
import { useT } from '../platform/words'

interface Props {
  walk: Walkthrough
  moments: readonly Moment[]
  at: number
  verdict: Verdict | null
  onAnswer(this: void, verdict: Verdict): void
  onSeek(this: void, at: number): void
}

function Queue(props: {
  walk: Walkthrough
  moment: Moment
  ref: Ref<HTMLElement>
  onPick(this: void, offer: number): void
}): ReactElement {
  const t = useT()
  const { walk, moment, ref, onPick } = props
  const { trace, walksBack } = walk
  const waiting = waitingAt(trace, moment)
  const isStack = walksBack && (moment.kind === 'back' || moment.kind === 'found')
  return (
    <section ref={ref} className="learn-queue">
      <h3>{t(isStack ? 'learn.stack' : trace.name === 'bfs' ? 'learn.queue' : 'learn.priorityQueue')}</h3>
      <div data-testid="queue">
        {isStack
          ? piecesAt(walk, moment).map((piece, at) => <code key={at}>{piece}</code>)
          : waiting.map((offer) => (
              <button key={offer} disabled={moment.kind !== 'ask'} onClick={() => onPick(offer)}>
                {nameOf(trace, offer)} <b>{costLabel(entryOf(trace, offer))}</b>
                {walksBack && offer > 0 && (
                  <small>{t('learn.parent', { state: nameOf(trace, parentOf(trace, offer)) })}</small>
                )}
              </button>
            ))}
        {!isStack && waiting.length === 0 && <span className="muted">{t('learn.none')}</span>}
      </div>
    </section>
  )
}

export function Stepper({ walk, moments, at, verdict, onAnswer, onSeek }: Props): ReactElement {
  const t = useT()
  const stepButton = useRef<HTMLButtonElement>(null)
  const { trace } = walk
  const [moment, last] = [moments[at], moments.length - 1]
  const isAsking = isQuestion(trace, moment)
  const nextQuestion = moments.findIndex((each, index) => index > at && isQuestion(trace, each))

  // Under a long lesson, what a step says and the queue that it asks about may lie below the window's edge.
  const sentence = useRef<HTMLParagraphElement>(null)
  const queue = useRef<HTMLElement>(null)
  const shownAt = useRef(at)
  useEffect(() => {
    const toRead = isAsking ? queue : sentence
    if (at !== shownAt.current) toRead.current?.scrollIntoView({ block: 'nearest' })
    shownAt.current = at
  }, [at, isAsking])

  const pick = (offer: number): void => {
    const picked = judgeOffer(trace, moment, offer)
    // A right pick takes its button out of the queue, and the keyboard needs somewhere to be.
    if (isRight(picked)) stepButton.current?.focus({ preventScroll: true })
    onAnswer(picked)
  }
  // A button that cannot act keeps the focus, which `disabled` would drop.
  const seeks = (
    id: 'restart' | 'back' | 'step' | 'skip' | 'finish',
    to: number,
    canAct: boolean,
  ): object => ({
    'data-testid': `learn-${id}`,
    'aria-disabled': !canAct,
    onClick: () => canAct && onSeek(to),
  })
  const iconButton = (id: 'restart' | 'back' | 'finish', Icon: LucideIcon, to: number): ReactElement => (
    <button aria-label={t(`learn.${id}`)} title={t(`learn.${id}`)} {...seeks(id, to, to !== at)}>
      <Icon />
    </button>
  )
  const canGoOn = !isAsking && at < last
  const isWrong = verdict && !isRight(verdict)
  return (
    <>
      <div className="button-row">
        {iconButton('restart', RotateCcw, 0)}
        {iconButton('back', ChevronLeft, Math.max(0, at - 1))}
        <button ref={stepButton} className="primary" {...seeks('step', at + 1, canGoOn)}>
          {t('learn.step')}
        </button>
        <button {...seeks('skip', nextQuestion, canGoOn && nextQuestion > 0)}>{t('learn.skip')}</button>
        {iconButton('finish', SkipForward, last)}
      </div>
      <p
        ref={sentence}
        className={isWrong ? 'is-wrong' : isAsking ? 'is-asking' : undefined}
        role="status"
        data-testid="sentence"
      >
        {verdict && <b>{describeVerdict(t, trace, moment, verdict) + t('learn.space')}</b>}
        {!isWrong && describeMoment(t, walk, moment)}
      </p>
      <Queue ref={queue} walk={walk} moment={moment} onPick={pick} />
    </>
  )
}
