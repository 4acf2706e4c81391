import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { Gradebook } from '../../core/class/marks'
import type { SharedMistake } from '../../core/class/lessons'
import { pointAt } from '../../core/map/geometry'
import { describeSharedMistake, editionTitle } from '../../core/class/describe'
import { Camera } from '../board/camera'
import { badgesPainter, framePainter, routePainter } from '../board/overlays'
import { stacked } from '../board/view'
import { useZoomCommands } from '../board/zoom'
import { StillBoard } from '../map/StillBoard'
import type { Classroom } from '../model/classroom'
import { useCall } from '../platform/useCall'
import { useT } from '../platform/words'
import { Busy } from '../ui/Busy'
import { Stat, Workspace } from '../ui/Workspace'
import { beside, classRoutesPainter } from './routes-painter'

const MOST_SHOWN = 8

interface Props {
  classroom: Classroom
  book: Gradebook
  edition: number
}

function MapChooser({ classroom, book, edition }: Props): ReactElement {
  const t = useT()
  const { editions } = book.homework
  const choose = (next: number): void => classroom.store.setState({ edition: next })
  const step = (by: number, label: string, Icon: typeof ChevronLeft): ReactElement => (
    <button
      aria-label={label}
      title={label}
      disabled={editions.length < 2}
      onClick={() => choose((edition + by + editions.length) % editions.length)}
    >
      <Icon />
    </button>
  )
  return (
    <div className="submission class-chooser">
      {step(-1, t('classroom.previousMap'), ChevronLeft)}
      <select
        aria-label={t('class.map')}
        value={edition}
        onChange={(event) => choose(Number(event.target.value))}
      >
        {editions.map((_, each) => (
          <option key={each} value={each}>
            {editionTitle(t, book.homework, each)}
          </option>
        ))}
      </select>
      {step(1, t('classroom.nextMap'), ChevronRight)}
    </div>
  )
}

/** The class's routes on one map, and where they lost the most. */
export function Lesson(props: Props): ReactElement {
  const t = useT()
  const { book, edition } = props
  const { draft, best, optimum } = book.homework.editions[edition]
  const { reply: lesson, status } = useCall('classLesson', edition, book)
  const [camera] = useState(() => new Camera())
  const [pointed, setPointed] = useState<SharedMistake | null>(null)
  const framed = pointed && lesson?.mistakes.includes(pointed) ? pointed : null
  useEffect(() => camera.fit(), [camera, edition])
  useZoomCommands('screen', camera)

  const overlay = useMemo(
    () =>
      stacked(
        lesson && classRoutesPainter(draft, lesson),
        best && beside(routePainter(draft, best.corners, 'best')),
      ),
    [draft, best, lesson],
  )
  const marks = useMemo(
    () =>
      stacked(
        framed && framePainter(pointAt(draft, framed.cell), 'alert'),
        lesson && badgesPainter(draft, lesson.losses.slice(0, MOST_SHOWN)),
      ),
    [draft, lesson, framed],
  )

  const panel = (
    <>
      <MapChooser {...props} />
      <div className="stats">
        <Stat label={t('classroom.finished')} tone="player" testId="finished">
          {lesson?.finished ?? '…'}
        </Stat>
        <Stat label={t('stat.best')} tone="best" testId="best">
          {optimum}
        </Stat>
      </div>
      {status === 'waiting' && (
        <Busy
          key={edition}
          job="reviewForLesson.done"
          describe={(count) => t('classroom.reviewed', { count })}
        />
      )}
      {lesson && (
        <>
          <p>{t('class.lesson', { ...lesson, best: optimum })}</p>
          {best ? (
            <h2>{t(lesson.mistakes.length > 0 ? 'class.commonest' : 'class.noMistakes')}</h2>
          ) : (
            <p className="muted small">{t('classroom.hidesRoutes')}</p>
          )}
          <ol className="class-mistakes" data-testid="shared-mistakes">
            {lesson.mistakes.slice(0, MOST_SHOWN).map((mistake, rank) => (
              <li key={rank}>
                <button
                  className="quiet"
                  aria-pressed={mistake === framed}
                  onClick={() => setPointed(mistake === framed ? null : mistake)}
                >
                  {describeSharedMistake(t, draft, mistake)}
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  )
  const bar = (
    <p className="class-key muted small">
      <span className="player">
        <i className="route-key" />
        {t('classroom.key.routes')}
      </span>
      {best && (
        <>
          <span className="best">
            <i className="route-key" />
            {t('classroom.key.best')}
          </span>
          <span>
            <span className="tag is-loss">+</span> {t('classroom.key.losses')}
          </span>
        </>
      )}
    </p>
  )
  return (
    <Workspace bar={bar} panel={panel}>
      <StillBoard puzzle={draft} {...{ camera, overlay, marks }} />
    </Workspace>
  )
}
