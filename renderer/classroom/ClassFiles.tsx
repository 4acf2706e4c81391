import { FileArchive, Layers, Plus, RotateCw, SquarePen, Users, X, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { describeFault } from '../../core/text/describe'
import type { ClassInput } from '../../services/contract/classroom'
import type { Classroom } from '../model/classroom'
import { useProgress } from '../platform/useCall'
import { useT } from '../platform/words'
import { FileNotes } from './FileNotes'
import { OtherGradings } from './OtherGradings'
import { Warnings } from './Warnings'

const MOST_LISTED = 3

function Given({
  name,
  detail,
  onRemove,
}: {
  name: string
  detail?: string
  onRemove(this: void): unknown
}): ReactElement {
  const label = useT()('classroom.remove', { name })
  return (
    <li>
      <span title={name}>{name}</span>
      {detail && <span className="muted">{detail}</span>}
      <button className="quiet" aria-label={label} title={label} onClick={onRemove}>
        <X />
      </button>
    </li>
  )
}

interface SlotProps {
  input: ClassInput
  icon: LucideIcon
  given: ReactElement[]
  children: ReactNode
}

function Slot({ input, icon: Icon, given, children }: SlotProps): ReactElement {
  const t = useT()
  return (
    <section
      className={given.length > 0 ? 'class-slot is-filled' : 'class-slot'}
      data-testid={`slot-${input}`}
    >
      <h3>
        <Icon />
        {t(`classroom.${input}`)}
      </h3>
      {given.length > 0 ? <ul>{given}</ul> : <p className="muted">{t(`classroom.about.${input}`)}</p>}
      <div className="button-row">{children}</div>
    </section>
  )
}

function Slots({ classroom }: { classroom: Classroom }): ReactElement {
  const t = useT()
  const { homework, submissions, roster } = useStore(classroom.store, ({ setup }) => setup)
  const next = !homework ? 'homework' : submissions.length === 0 ? 'submissions' : null
  const chooser = (input: ClassInput | 'folder', text: string): ReactElement => (
    <button
      className={input === next ? 'primary' : undefined}
      data-testid={`choose-${input}`}
      onClick={() => void classroom.choose(input)}
    >
      {text}
    </button>
  )
  const given = (input: ClassInput, name: string, detail?: string, index?: number): ReactElement => (
    <Given key={`${index} ${name}`} {...{ name, detail }} onRemove={() => classroom.remove(input, index)} />
  )
  const work =
    submissions.length > MOST_LISTED
      ? [given('submissions', t('classroom.several', { count: submissions.length }))]
      : submissions.map((name, index) => given('submissions', name, undefined, index))
  return (
    <div className="class-slots">
      <Slot
        input="homework"
        icon={Layers}
        given={
          homework
            ? [given('homework', homework.fileName, t('classroom.maps', { count: homework.maps }))]
            : []
        }
      >
        {chooser('homework', t('classroom.chooseHomework'))}
      </Slot>
      <Slot
        input="roster"
        icon={Users}
        given={
          roster ? [given('roster', roster.fileName, t('class.students', { count: roster.students }))] : []
        }
      >
        {chooser('roster', t('classroom.chooseRoster'))}
      </Slot>
      {/* Last, since the marks take this screen's place as soon as there is work to grade. */}
      <Slot input="submissions" icon={FileArchive} given={work}>
        {chooser('submissions', t('classroom.addZip'))}
        {chooser('folder', t('classroom.addFolder'))}
      </Slot>
    </div>
  )
}

function Progress({ onStop }: { onStop(this: void): unknown }): ReactElement {
  const t = useT()
  const count = useProgress('readClass')
  return (
    <p className="callout busy" data-testid="class-progress">
      <progress aria-label={t('classroom.working')} />
      <span>{count ? t('classroom.progress', { count }) : t('classroom.working')}</span>
      <button onClick={onStop}>{t('ui.stop')}</button>
    </p>
  )
}

export interface ClassProps {
  classroom: Classroom
  onSet(this: void): unknown
}

export function ClassFiles({ classroom, onSet }: ClassProps): ReactElement {
  const t = useT()
  const { status, book, setup } = useStore(classroom.store)
  const { title, homework, submissions, lost } = setup
  return (
    <main className="page">
      <div className="page-heading">
        <div>
          <h2>{t('classroom.heading')}</h2>
          <p className="muted" role="status">
            {t(
              status === 'stopped' ? 'classroom.stopped' : book ? 'classroom.lateWork' : 'classroom.dropHere',
            )}
          </p>
        </div>
        <button data-testid="set-homework" onClick={onSet}>
          <SquarePen />
          {t('classroom.set')}
        </button>
        {(title || submissions.length > 0) && (
          <button data-testid="new-grading" onClick={() => void classroom.open('new')}>
            <Plus />
            {t('classroom.new')}
          </button>
        )}
        {(book || status === 'stopped' || lost.length > 0) && (
          <button
            className={status === 'stopped' ? 'primary' : undefined}
            data-testid="grade-again"
            onClick={() => void classroom.open('current')}
          >
            <RotateCw />
            {t('classroom.again')}
          </button>
        )}
      </div>
      <Slots classroom={classroom} />
      {status === 'grading' && <Progress onStop={() => classroom.stop()} />}
      {lost.length > 0 && (
        <div className="callout is-warning" role="alert" data-testid="lost-files">
          {lost.map(({ fileName, fault }, i) => (
            <p key={i}>{describeFault(t, fileName, fault)}</p>
          ))}
          <p>{t('classroom.lost')}</p>
        </div>
      )}
      {homework?.showsBestRoutes === false && <p className="muted">{t('classroom.hidesRoutes')}</p>}
      {book && <Warnings {...{ classroom, book }} />}
      {book && <FileNotes {...{ classroom, book }} />}
      <OtherGradings classroom={classroom} />
    </main>
  )
}
