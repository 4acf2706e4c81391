// Whose file it is.
import { LONG_ID, type Directory } from './directory'
import type { Handed, Whereabouts } from './handed'
import { nameKey, type Student } from './names'
import { createPathReader } from './path-clues'
import { isSameHolder } from './people'
import { siteLabelIn, type SiteLabel } from './site-names'

export type Owner =
  /** `mentioned` is another student, whom the path names less clearly than the file names this one. */
  | { readonly student: number; readonly by: 'path' | 'file' | HandMatch; readonly mentioned?: number }
  /** `candidates` are the students whom the clues could not tell apart. */
  | { readonly student: null; readonly candidates: readonly number[] }

/** The students named by the file's id, and then by each of its names. */
export function namedIn(directory: Directory, { signed, authors }: Handed): number[][] {
  return [directory.withId(signed.id), ...[signed.name, ...authors].map((name) => directory.withName(name))]
}

interface Clue {
  readonly students: readonly number[]
  readonly by: 'path' | 'file'
  /** It may be there by chance, so it never takes a file from those whom a clue before it named. */
  readonly isWeak?: boolean
}

const among = (some: readonly number[], others: readonly number[]): number[] =>
  some.filter((student) => others.includes(student))

/** Each clue narrows down those that the clue before it named, until one student is left. */
function decide(clues: readonly Clue[]): Owner {
  let candidates: readonly number[] = []
  for (const { students, by, isWeak } of clues) {
    const both = among(students, candidates)
    const named = both.length > 0 || (isWeak && candidates.length > 0) ? both : students
    if (named.length === 1) return { student: named[0], by }
    if (both.length > 0 || candidates.length === 0) candidates = named
  }
  return { student: null, candidates }
}

/** Those whom a site's key names. It may equal a student id by chance, so then it must not go against the site's name. */
function keyedBy(directory: Directory, { key, name }: SiteLabel): number[] {
  // Underscores in the assignment's title leave a part of it before the key, so each ending is tried.
  const endings = key.split('_').map((_, at, fields) => fields.slice(at).join('_'))
  const byName = directory.withName(name)
  const withId = (id: string): number[] =>
    byName.length > 0 || (name && id.length < LONG_ID)
      ? among(directory.withId(id), byName)
      : directory.withId(id)
  return (
    endings
      .flatMap((ending) => [directory.withKey(ending), withId(ending)])
      .find(({ length }) => length > 0) ?? []
  )
}

/** The names under which one download has two or more of the site's students. */
function sharedNamesIn(handed: readonly Handed[], labels: readonly (SiteLabel | null)[]): Set<string> {
  const firstKeys = new Map<string, string>()
  const shared = new Set<string>()
  for (const [i, label] of labels.entries()) {
    if (!label?.name) continue
    const place = `${handed[i].source} ${label.name}`
    if ((firstKeys.get(place) ?? label.key) === label.key) firstKeys.set(place, label.key)
    else shared.add(label.name)
  }
  return shared
}

/** The strongest evidence decides: what the site wrote, what the path clearly says, the signature, a word in the path. */
export function ownersOf(directory: Directory, handed: readonly Handed[]): Owner[] {
  const labels = handed.map(({ path }) => siteLabelIn(path))
  const sharedNames = sharedNamesIn(handed, labels)
  const inFiles = handed.map((file) => namedIn(directory, file))
  const signers = inFiles.map(([byId, byName]) => among(byId, byName))
  const cluesOf = createPathReader(directory, handed, signers)
  const inPath = (students: readonly number[], isWeak = false): Clue => ({ students, by: 'path', isWeak })
  const inFile = (students: readonly number[]): Clue => ({ students, by: 'file' })

  return handed.map(({ signed }, i) => {
    const label = labels[i] ?? { key: '', name: '', own: '' }
    const [byKey, bySiteName] = [keyedBy(directory, label), directory.withName(label.name)]
    const [byId, byName, ...byAuthors] = inFiles[i]
    const { ids, titled, folders, stem, names, words } = cluesOf(i)
    if (sharedNames.has(label.name)) {
      // The roster may list only one of the two, so their name settles nothing.
      const owner = decide([inPath(byKey), inPath(ids), inFile(byId)])
      return owner.student === null ? { student: null, candidates: bySiteName } : owner
    }
    const owner = decide([
      ...[byKey, bySiteName, ids, titled].map((students) => inPath(students)),
      inPath(folders, true),
      inFile(signers[i]),
      // A name in the path settles it between an id and a name that disagree.
      inPath(among(names, [...byId, ...byName]), true),
      inFile(byId),
      inFile(byName),
      inPath(names, true),
      ...byAuthors.map(inFile),
      // If somebody who is not on the roster signed Week 3.tanks, it is not the work of student number 3.
      inPath(signed.id && signed.name ? stem : words, true),
    ])
    if (owner.student === null || owner.by !== 'file' || names.includes(owner.student)) return owner
    return { ...owner, mentioned: names.at(0) }
  })
}

/** A student as a kept grading remembers them, so that they are found again in a later roster. */
export interface Remembered extends Student {
  /** Their place, from 0, among those who have this name and no id. */
  readonly namesake?: number
}

export function remember(students: readonly Student[], student: number): Remembered {
  const { id, name } = students[student]
  const namesakes = id ? [] : [...students.keys()].filter((i) => nameKey(students[i].name) === nameKey(name))
  return namesakes.length > 1 ? { id, name, namesake: namesakes.indexOf(student) } : { id, name }
}

export function recall(directory: Directory, remembered: Remembered): number | undefined {
  const { id, name, namesake } = remembered
  const found = id
    ? directory.withId(id).filter((student) => isSameHolder(directory.students[student], remembered))
    : directory.withName(name)
  return found.length === 1 || namesake !== undefined ? found.at(namesake ?? 0) : undefined
}

/** The teacher's word on whose file this is. */
export interface HandMatch extends Pick<Whereabouts, 'path' | 'digest'> {
  readonly student: Remembered
}

function sharedEnding(a: readonly string[], b: readonly string[]): number {
  let parts = 0
  while (parts < Math.min(a.length, b.length) && a.at(-1 - parts) === b.at(-1 - parts)) parts++
  return parts
}

/**
 * The files that a match speaks of. A later download has another name and may have other folders, so they are
 * known by content. Two students can hand in the very same bytes, and then the most similar path wins.
 */
export function filesOf<File extends Whereabouts>(match: HandMatch, files: readonly File[]): File[] {
  const same = files.filter(({ digest }) => digest === match.digest)
  const likeness = same.map(({ path }) => sharedEnding(path, match.path))
  const most = likeness.reduce((a, b) => Math.max(a, b), 0)
  const closest = same.filter((_, i) => likeness[i] === most)
  return closest.length === 1 || most === match.path.length ? closest : []
}
