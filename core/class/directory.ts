// Finds the students that a path or a file names.
import { fold } from '../formats/decode'
import { idKey, nameKey, type Student } from './names'

/** Each answer is a list of places in the list of students. */
export interface Directory {
  withId(id: string): number[]
  withName(name: string): number[]
  /** As whole words. */
  idsIn(path: readonly string[]): number[]
  /** The longest that fit, so that 张三丰's folder is not 张三's. */
  namesIn(path: readonly string[]): number[]
}

/** Letters of scripts that put spaces between words. Chinese runs straight into an id or a name. */
const WORDS = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}]+|\d+|[\p{L}\p{N}]/gu
const ID_WORDS = /[a-z\d]+|[\p{L}\p{N}]/gu
const SPACED_WORDS = /[\p{L}\p{N}]+/gu
const LONG_ID = 4

function indexBy(keys: readonly (readonly string[])[]): Map<string, number[]> {
  const index = new Map<string, number[]>()
  for (const [student, own] of keys.entries()) {
    for (const key of new Set(own)) if (key) index.set(key, [...(index.get(key) ?? []), student])
  }
  return index
}

/** Course sites write the family name first or last. */
function spellingsOf(name: string): string[] {
  const words = name.split(/[\s,]+/).filter(Boolean)
  const isSpelt = words.length > 1 && /\p{sc=Latin}/u.test(name)
  const orders = isSpelt ? [1, -1].map((at) => [...words.slice(at), ...words.slice(0, at)].join('')) : []
  return [name, ...orders].map(nameKey)
}

/** Every stretch of whole words in a part of a path, up to a length. */
function* stretchesOf(part: string, words: RegExp, most: number): Generator<string> {
  const text = fold(part).toLowerCase()
  const found = Array.from(text.matchAll(words), ({ index, 0: word }) => [index, index + word.length])
  for (const [first, [start]] of found.entries()) {
    for (let last = first; last < found.length; last++) {
      if (last > first && found[last][1] - start > most) break
      yield text.slice(start, found[last][1])
    }
  }
}

const longestOf = (index: Map<string, unknown>): number =>
  Array.from(index.keys()).reduce((most, key) => Math.max(most, key.length), 0)

export function createDirectory(students: readonly Student[]): Directory {
  const exactIds = indexBy(students.map(({ id }) => [id.toLowerCase()]))
  const ids = indexBy(students.map(({ id }) => [idKey(id)]))
  const names = indexBy(students.map(({ name }) => spellingsOf(name)))
  const [longestId, longestName] = [longestOf(exactIds), longestOf(names)]
  const withId = (id: string): number[] => exactIds.get(id.toLowerCase()) ?? ids.get(idKey(id)) ?? []

  return {
    withId,
    withName: (name) => names.get(nameKey(name)) ?? [],
    idsIn(path) {
      const wordsOf = (words: RegExp): string[] =>
        path.flatMap((part) => [...stretchesOf(part, words, longestId)])
      // A short number may be a week's or a map's, as in 作业3. It is an id only if it stands apart and is spelt as one.
      const long = wordsOf(ID_WORDS).filter((word) => word.length >= LONG_ID && !/\s/.test(word))
      const short = wordsOf(SPACED_WORDS).filter((word) => word.length < LONG_ID)
      return [...new Set([...long.flatMap(withId), ...short.flatMap((word) => exactIds.get(word) ?? [])])]
    },
    namesIn(path) {
      const keys = path.flatMap((part) => Array.from(stretchesOf(part, WORDS, 2 * longestName), nameKey))
      const fitting = keys.filter((key) => names.has(key))
      const longest = fitting.reduce((most, key) => Math.max(most, key.length), 0)
      return [...new Set(fitting.flatMap((key) => (key.length === longest ? (names.get(key) ?? []) : [])))]
    },
  }
}
