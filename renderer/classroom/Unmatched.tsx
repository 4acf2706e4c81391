import { useState, type ReactElement } from 'react'
import type { Gradebook } from '../../core/class/gradebook'
import type { Place } from '../../core/class/handed'
import { labelOf } from '../../core/class/names'
import { describeUnmatched } from '../../core/text/describe-class'
import { isFoundBy } from '../model/class-rows'
import type { Classroom } from '../model/classroom'
import { showDialog } from '../platform/dialogs'
import { useT } from '../platform/words'
import { Dialog } from '../ui/Dialog'
import { TextField } from '../ui/fields'

interface Props {
  classroom: Classroom
  book: Gradebook
}

const AT_A_TIME = 100

function GiveDialog({ classroom, book: { students }, place }: Props & { place: Place }): ReactElement {
  const t = useT()
  const [search, setSearch] = useState('')
  const [picked, setPicked] = useState<number | null>(null)
  const isEmptyHanded = (student: number): boolean =>
    students[student].marks.every(({ status }) => status === 'missing')
  // Whoever seems to have handed in nothing is the likeliest owner.
  const listed = [...students.keys()]
    .filter((student) => isFoundBy(students[student], search))
    .sort((a, b) => Number(isEmptyHanded(b)) - Number(isEmptyHanded(a)))
  const chosen = listed.length === 1 ? listed[0] : (listed.find((student) => student === picked) ?? null)
  const confirm = {
    text: t('classroom.give'),
    disabled: chosen === null,
    run: () => classroom.match(place, chosen),
  }
  return (
    <Dialog title={t('classroom.whose')} confirm={confirm}>
      <p className="muted class-path">{place.file}</p>
      <TextField label={t('classroom.search')} value={search} onChange={setSearch} />
      <select
        className="class-students"
        size={6}
        aria-label={t('class.student')}
        value={chosen ?? ''}
        onChange={(event) => setPicked(Number(event.target.value))}
      >
        <option hidden value="" />
        {listed.map((student) => (
          <option key={student} value={student}>
            {isEmptyHanded(student)
              ? t('classroom.emptyHanded', { student: labelOf(students[student]) })
              : labelOf(students[student])}
          </option>
        ))}
      </select>
    </Dialog>
  )
}

/** The files that did not count, with those that lack only an owner first, and then those matched by hand. */
export function Unmatched({ classroom, book }: Props): ReactElement {
  const t = useT()
  const [shown, setShown] = useState(AT_A_TIME)
  const { students, matchedByHand } = book
  const unmatched = book.unmatched.toSorted((a, b) => Number(b.needsOwner) - Number(a.needsOwner))
  const isEmpty = book.students.length + unmatched.length === 0
  return (
    <>
      <section className="class-files" data-testid="unmatched">
        <h3>
          {unmatched.length > 0
            ? t('classroom.notCounted', { count: unmatched.length })
            : t(isEmpty ? 'classroom.noFiles' : 'classroom.allCounted')}
        </h3>
        <ul>
          {unmatched.slice(0, shown).map((place, row) => (
            <li key={row}>
              <div>
                <p className="class-path">{place.file}</p>
                <p className="muted small">
                  {place.student !== null && <span className="tag">{labelOf(students[place.student])}</span>}
                  {describeUnmatched(t, place.reason)}
                </p>
              </div>
              {place.needsOwner && students.length > 0 && (
                <button
                  data-testid="give"
                  onClick={() => showDialog(<GiveDialog {...{ classroom, book, place }} />)}
                >
                  {t('classroom.giveTo')}
                </button>
              )}
            </li>
          ))}
        </ul>
        {unmatched.length > shown && (
          <button onClick={() => setShown(shown + AT_A_TIME)}>{t('classroom.more')}</button>
        )}
      </section>
      {matchedByHand.length > 0 && (
        <section className="class-files" data-testid="matched">
          <h3>{t('classroom.matched')}</h3>
          <ul>
            {matchedByHand.map((place, row) => (
              <li key={row}>
                <p className="class-path">{place.file}</p>
                <span className="tag">{labelOf(students[place.student])}</span>
                <button className="quiet" onClick={() => void classroom.match(place, null)}>
                  {t('classroom.takeBack')}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  )
}
