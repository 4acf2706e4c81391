// Who the student is, and how far they are with each map. A handout never holds any of it.
import * as z from 'zod'
import { progress as progressSchema } from '../ipc/schemas'
import { betterRun, NO_PROGRESS } from '../../core/class/progress'
import { play } from '../../core/game/replay'
import { hasArrived, startState } from '../../core/game/step'
import { checkLevel } from '../../core/map/draft'
import type { ReplyOf, RequestOf } from '../ipc/contract'
import { keyOf } from './bests'
import type { Profile } from './profile'

const NAME = 'homework.json'

const RECORD = z.object({ id: z.string(), name: z.string(), maps: z.record(z.string(), progressSchema) })
/** The student who worked last comes first. */
const SCHEMA = z.object({ version: z.literal(1), students: z.array(RECORD) })
type StudentRecord = z.infer<typeof RECORD>

/** Maps and runs are kept as the teacher drew them, so a corrected id changes nothing here but the id. */
export class HomeworkStore {
  private loaded?: StudentRecord[]

  constructor(private readonly profile: Profile) {}

  private get students(): StudentRecord[] {
    return (this.loaded ??= this.profile.read(NAME, SCHEMA)?.students ?? [])
  }

  /** With no id, the student who worked last. A run that a hand-in holds counts, unless a better one is kept. */
  recall({ id, maps }: RequestOf<'recallHomework'>): ReplyOf<'recallHomework'> {
    const record = id === null ? this.students.at(0) : this.students.find((each) => each.id === id)
    const progress = maps.map((map) => {
      const level = checkLevel(map.draft)
      if (!level.ok) return null
      const key = keyOf(level.value)
      const kept = record?.maps[key] ?? NO_PROGRESS
      const end = play(startState(level.value), map.attempt.actions)
      const brought = hasArrived(end) ? { actions: map.attempt.actions, cost: end.tally.cost } : null
      return { key, progress: { ...kept, best: betterRun(kept.best, brought) } }
    })
    return { student: record ? { id: record.id, name: record.name } : null, maps: progress }
  }

  /** `corrects` is the id that was mistyped, whose work moves to this one. */
  name({ student, corrects }: RequestOf<'nameStudent'>): void {
    const [same, mistyped] = [student.id, corrects].map((id) => this.students.find((each) => each.id === id))
    const maps = { ...same?.maps }
    for (const [key, moved] of Object.entries(mistyped?.maps ?? {}))
      maps[key] = { ...moved, best: betterRun(moved.best, key in maps ? maps[key].best : null) }
    this.loaded = [
      { ...student, maps },
      ...this.students.filter((each) => each !== same && each !== mistyped),
    ]
    this.write()
  }

  keep({ student, key, progress }: RequestOf<'keepHomework'>): void {
    if (this.students.at(0)?.id !== student.id) this.name({ student, corrects: null })
    this.students[0].maps[key] = progress
    this.write()
  }

  private write(): void {
    this.profile.writeSoon(NAME, { version: 1, students: this.students })
  }
}
