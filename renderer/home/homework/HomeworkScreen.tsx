import { Check, Send } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { labelOf, type Student } from '../../../core/class/names'
import type { Draft } from '../../../core/map/draft'
import type { Progress } from '../../../services/contract/progress'
import type { Desk } from '../../model/desk'
import { describeHandIn, type HomeworkModel } from '../../model/homework'
import { useCommands } from '../../platform/commands'
import { showDialog } from '../../platform/dialogs'
import { webPage } from '../../platform/features'
import { useT } from '../../platform/words'
import { CardGrid } from '../../ui/CardGrid'
import { Header } from '../../ui/Header'
import { Stat } from '../../ui/Workspace'
import { describeOptimum, MapCard, useMapRecord } from '../Card'
import { About, PlayButton, SeriesPage } from '../SeriesPage'
import { CarryOn } from './CarryOn'
import { CorrectionDialog, SamePersonDialog } from './Correction'
import { WhoForm } from './WhoForm'

function Mark({ draft, progress }: { draft: Draft | null; progress: Progress | null }): ReactElement {
  const { best, run } = progress ?? {}
  const t = useT()
  const record = useMapRecord(draft)
  return (
    <>
      {describeOptimum(t, record, best?.cost)}
      {best ? (
        <span
          className={best.cost === record?.optimum ? 'tag is-optimal' : 'tag'}
          role="img"
          aria-label={t('homework.done')}
        >
          <Check />
        </span>
      ) : (
        <span>{t(run ? 'homework.underWay' : 'homework.notDone')}</span>
      )}
    </>
  )
}

function Maps({
  desk,
  homework,
  student,
}: {
  desk: Desk
  homework: HomeworkModel
  student: Student
}): ReactElement {
  const t = useT()
  const state = useStore(homework.store)
  const { copy, maps } = state
  const done = maps.filter((map) => map?.best).length
  const next = maps.findIndex((map) => map && !map.best)
  const aboutHandIn = describeHandIn(state)
  useCommands('screen', { handIn: { run: () => homework.handIn(), idle: done === 0 } })
  const panel = (
    <>
      {homework.trialOf && <p className="callout is-hint">{t('homework.trial')}</p>}
      <div className="student">
        <strong data-testid="student">{labelOf(student)}</strong>
        <button className="link" data-testid="switch-student" onClick={() => void homework.leave()}>
          {t('homework.switch')}
        </button>
        <button
          className="link"
          data-testid="correct-student"
          onClick={() => showDialog(<CorrectionDialog homework={homework} student={student} />)}
        >
          {t('homework.correct')}
        </button>
      </div>
      <Stat label={t('homework.done')} tone="player" testId="done">{`${done} / ${maps.length}`}</Stat>
      {next >= 0 && (
        <PlayButton
          text={t(done > 0 ? 'home.continue' : 'homework.start')}
          onPlay={() => desk.play(homework, next)}
        />
      )}
      <button
        className={next < 0 ? 'primary' : undefined}
        data-testid="handIn"
        autoFocus={next < 0}
        disabled={done === 0}
        onClick={() => void homework.handIn()}
      >
        <Send />
        {t('command.handIn')}
      </button>
      <p className={aboutHandIn ? 'callout' : 'muted small'} role="status">
        {aboutHandIn ?? t(webPage()?.keepsWork === false ? 'page.handInFirst' : 'homework.help')}
      </p>
      {webPage() && aboutHandIn && (
        <button className="link" data-testid="copy-hand-in" onClick={() => void homework.copyHandIn()}>
          {t('page.copyInstead')}
        </button>
      )}
      {!homework.trialOf && <CarryOn desk={desk} />}
      <About pack={copy} />
    </>
  )
  return (
    <SeriesPage panel={panel}>
      <CardGrid items={copy.maps} keyOf={(_, index) => index} grows>
        {({ draft }, index) => (
          <MapCard
            draft={draft}
            title={homework.titleAt(index)}
            number={index + 1}
            testId={`map-${index + 1}`}
            onOpen={() => maps[index] && desk.play(homework, index)}
            foot={(seen) => <Mark draft={seen} progress={maps[index]} />}
          />
        )}
      </CardGrid>
    </SeriesPage>
  )
}

export function HomeworkScreen({ desk, homework }: { desk: Desk; homework: HomeworkModel }): ReactElement {
  const t = useT()
  const { student, question, unnamed } = useStore(homework.store)
  useEffect(() => {
    if (!question) return
    showDialog(<SamePersonDialog question={question} />)
    homework.store.setState({ question: null })
  }, [homework, question])
  const detail = t('homework.count', { count: homework.maps.length })
  return (
    <>
      <Header title={homework.title()} detail={detail} />
      {student ? (
        <Maps {...{ desk, homework, student }} />
      ) : (
        <WhoForm key={unnamed?.studentId} {...{ desk, homework }} />
      )}
    </>
  )
}
