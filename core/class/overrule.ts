import { createDirectory } from './directory'
import { totalOf, type Gradebook, type Overruling, type StudentMarks } from './marks'
import { recall } from './whose'

function overruled(student: StudentMarks, own: readonly Overruling[]): StudentMarks {
  const marks = student.marks.map((mark, map) => {
    const given = own.findLast((each) => each.map === map)
    return given
      ? { ...mark, score: given.score, overruled: { was: mark.score, comment: given.comment } }
      : mark
  })
  const given = own.findLast(({ map }) => map === null)
  const total = totalOf(marks)
  if (!given) return { ...student, marks, total }
  return { ...student, marks, total: given.score, overruled: { was: total, comment: given.comment } }
}

/** The gradebook with the teacher's own marks in place of the grader's. */
export function withOverrulings(book: Gradebook, overrulings: readonly Overruling[]): Gradebook {
  if (overrulings.length === 0) return book
  const directory = createDirectory(book.students)
  const owners = overrulings.map(({ student }) => recall(directory, student))
  const ownedBy = (student: number | undefined): Overruling[] =>
    overrulings.filter((_, i) => owners[i] === student)
  return {
    ...book,
    students: book.students.map((student, i) => overruled(student, ownedBy(i))),
    strayOverrulings: ownedBy(undefined),
  }
}

/** Those that are about this mark. */
export function overrulingsOn<Each extends Overruling>(
  { students }: Gradebook,
  overrulings: readonly Each[],
  place: { student: number; map: number | null },
): Each[] {
  const directory = createDirectory(students)
  return overrulings.filter(
    ({ student, map }) => map === place.map && recall(directory, student) === place.student,
  )
}
