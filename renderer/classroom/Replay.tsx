import { ChevronDown, ChevronLeft, ChevronUp, PenLine } from 'lucide-react'
import type { ReactElement } from 'react'
import { describeNote, editionTitle } from '../../core/class/describe'
import { isDriven, type Driven, type Gradebook, type Note } from '../../core/class/marks'
import { labelOf } from '../../core/class/names'
import { Comparison } from '../map/Comparison'
import { RunView, type RunSummary } from '../map/RunView'
import { Scores } from '../map/Scores'
import type { Classroom, MarkPlace } from '../model/classroom'
import { useCommands } from '../platform/commands'
import { showDialog } from '../platform/dialogs'
import { useT } from '../platform/words'
import { CommandButton } from '../ui/CommandButton'
import { OverruleDialog } from './OverruleDialog'

interface Props {
  classroom: Classroom
  book: Gradebook
  rows: number[]
  place: MarkPlace
  mark: Driven
}

/** A note on maps that did not count is never about the run on show, which did. */
function isAbout(note: Note, { map, file }: Driven): boolean {
  if (note.code === 'same-run') return note.maps.includes(map)
  return note.code !== 'other-variant' && note.file === file && (!('map' in note) || note.map === map)
}

/** Every student's run is shown on the map as the teacher drew it, so that one can be compared with the next. */
export function Replay({ classroom, book, rows, place, mark }: Props): ReactElement {
  const t = useT()
  const { map } = place
  const student = book.students[place.student]
  const { overruled } = student.marks[map]
  const { draft, best, optimum } = book.homework.editions[mark.edition]
  const drivers = rows.filter((row) => isDriven(book.students[row].marks[map]))
  const position = drivers.indexOf(place.student)
  const stepTo = (next: number): false | (() => void) =>
    next >= 0 && next < drivers.length && (() => classroom.replay({ student: drivers[next], map }))
  const back = (): void => classroom.show('marks')
  useCommands('screen', { previousStudent: stepTo(position - 1), nextStudent: stepTo(position + 1) })
  useCommands('view', { back })
  const notes = student.notes.filter((note) => isAbout(note, mark))

  const heading = (
    <>
      <div className="submission">
        <button
          aria-label={t('classroom.back')}
          title={t('classroom.back')}
          data-testid="back-to-grades"
          onClick={back}
        >
          <ChevronLeft />
        </button>
        <strong data-testid="whose-run">{labelOf(student)}</strong>
        {mark.assisted && <span className="tag">{t('class.assisted')}</span>}
      </div>
      <div className="submission class-steps">
        <span title={mark.file}>
          {t('feedback.mapScore', { map: editionTitle(t, book.homework, mark.edition), score: mark.score })}
          {mark.variant !== 0 && <small className="muted">{t('classroom.turned')}</small>}
        </span>
        <span className="muted small">{`${position + 1} / ${drivers.length}`}</span>
        <CommandButton id="previousStudent" icon={ChevronUp} />
        <CommandButton id="nextStudent" icon={ChevronDown} />
      </div>
      <button
        data-testid="overrule"
        onClick={() => showDialog(<OverruleDialog {...{ classroom, book, place }} />)}
      >
        <PenLine />
        {t('classroom.overrule')}
      </button>
      {overruled && (
        <p className="callout small">{`${t('classroom.overruled', overruled)} ${overruled.comment}`}</p>
      )}
      {notes.length > 0 && (
        <p className="callout is-warning small">
          {notes.map((note) => describeNote(t, book, note)).join(' · ')}
        </p>
      )}
    </>
  )
  const panel = ({ run, outcome, sentence, best: compared }: RunSummary): ReactElement => (
    <>
      <Scores run={run} cost={run.record.tally.cost} label={t('stat.runCost')} optimum={optimum} />
      <Comparison
        run={run}
        best={compared?.tally ?? { cost: optimum }}
        isLost={outcome === 'lost'}
        name={t('verdict.run')}
      >
        {sentence}
      </Comparison>
    </>
  )
  return (
    <RunView level={draft} actions={mark.actions} name={labelOf(student)} {...{ best, heading, panel }} />
  )
}
