// The students who have worked on this computer. No entry is ever deleted and no run is ever moved: an entry lists the
// lockers that hold its runs, so a correction renames an entry, and a join puts two lists together.
import { v4 as freshId } from 'uuid'
import * as z from 'zod'
import { idKey, isSameStudent, type Student } from '../../core/class/names'
import type { Store, Stores } from '../stores/store'

const IDENTITY = { id: z.string(), name: z.string(), earlierIds: z.array(z.string()).readonly() }
const ENTRY = z.object({
  ...IDENTITY,
  /** New runs go on the first. */
  lockers: z.array(z.string()).min(1).readonly(),
  isListed: z.boolean(),
})
export type Entry = z.infer<typeof ENTRY>
const SCHEMA = z.object({ version: z.literal(1), students: z.array(ENTRY) })

/** Pages of 0.3 share a browser's storage and go on writing this, so it stays theirs, and is only read. */
const SCHEMA_OF_0_3 = z.object({
  version: z.literal(1),
  students: z.array(z.object({ ...IDENTITY, key: z.string(), hasBrought: z.boolean() })),
})

/** Where 0.3 keeps the runs of a student who first gave this id. */
export const lockerOfId = (id: string): string => `student ${id}`

const holderOf = (entries: readonly Entry[], locker: string): Entry | undefined =>
  entries.find(({ lockers }) => lockers.includes(locker))

/** 0.3 listed the id in a personal copy before it knew the name. */
const entryOf = (entries: readonly Entry[], student: Student): Entry | undefined =>
  entries.find((entry) => isSameStudent(entry, student)) ??
  entries.find(({ id, name }) => name === '' && idKey(id) === idKey(student.id))

/** With the id and the name of the first, and all that either has. */
function joined(first: Entry, second?: Entry): Entry {
  const earlierIds = [...first.earlierIds, ...(second ? [...second.earlierIds, second.id] : [])]
  return {
    ...first,
    earlierIds: [...new Set(earlierIds)].filter((id) => idKey(id) !== idKey(first.id)),
    lockers: [...new Set([...(second?.lockers ?? []), ...first.lockers])],
  }
}

/** Gives an owner to those of the lockers that have none. */
function adopting(entries: readonly Entry[], found: Entry): readonly Entry[] {
  const free = found.lockers.filter((locker) => !holderOf(entries, locker))
  if (free.length === 0) return entries
  const known = holderOf(entries, found.lockers[0]) ?? entries.find((entry) => isSameStudent(entry, found))
  if (!known) return [...entries, { ...found, lockers: free }]
  const earlierIds = [...known.earlierIds, ...found.earlierIds]
  const grown = joined({ ...known, earlierIds, lockers: [...known.lockers, ...free] })
  return entries.map((entry) => (entry === known ? grown : entry))
}

export class Students {
  private readonly store: Store<z.infer<typeof SCHEMA>>
  private readonly storeOf03: Store<z.infer<typeof SCHEMA_OF_0_3>>

  constructor(stores: Stores) {
    this.store = stores.open('student-list.json', SCHEMA)
    this.storeOf03 = stores.open('students.json', SCHEMA_OF_0_3)
  }

  /** The one who worked last comes first. */
  get all(): readonly Entry[] {
    return this.thoseOf03().reduce(adopting, this.store.value?.students ?? [])
  }

  /** `locker` is any of theirs, so it still finds them after a correction in another tab. */
  holderOf(locker: string): Entry | undefined {
    return holderOf(this.all, locker)
  }

  find(student: Student): Entry | undefined {
    return entryOf(this.all, student)
  }

  enter({ id, name }: Student, earlierIds: readonly string[]): Entry {
    const locker = this.find({ id, name })?.lockers[0] ?? freshId()
    this.change((entries) => {
      const known = holderOf(entries, locker) ?? entryOf(entries, { id, name })
      const entered = {
        id: known?.id ?? id,
        name: known?.name || name,
        earlierIds,
        lockers: [locker],
        isListed: true,
      }
      return [joined(entered, known), ...entries.filter((entry) => entry !== known)]
    })
    return this.all[0]
  }

  /** Every run follows. If another entry has this id and name, the two become one. */
  correct(locker: string, student: Student): void {
    this.change((entries) => {
      const mistyped = holderOf(entries, locker)
      if (!mistyped) return entries
      const others = entries.filter((entry) => entry !== mistyped)
      const twin = entryOf(others, student)
      const right = {
        earlierIds: [],
        lockers: [],
        ...twin,
        id: student.id,
        name: student.name,
        isListed: true,
      }
      return [joined(right, mistyped), ...others.filter((entry) => entry !== twin)]
    })
  }

  /** Anybody may do this to anybody, so the runs stay, and come back with the same id and name. */
  unlist(locker: string): void {
    this.change((entries) =>
      entries.map((entry) => (entry.lockers.includes(locker) ? { ...entry, isListed: false } : entry)),
    )
  }

  adopt(student: Student, locker: string): void {
    this.change((entries) =>
      adopting(entries, { ...student, earlierIds: [], lockers: [locker], isListed: true }),
    )
  }

  private change(change: (entries: readonly Entry[]) => readonly Entry[]): void {
    const found = this.thoseOf03()
    this.store.update((stored) => ({
      version: 1,
      students: [...change(found.reduce(adopting, stored?.students ?? []))],
    }))
  }

  /** 0.3 keeps the runs that came in a file on a second locker, named after the id in that file. */
  private thoseOf03(): Entry[] {
    return (this.storeOf03.value?.students ?? []).map(({ key, hasBrought, ...identity }) => ({
      ...identity,
      lockers: [lockerOfId(key), ...(hasBrought ? [`file ${idKey(identity.id)}`] : [])],
      isListed: true,
    }))
  }
}
