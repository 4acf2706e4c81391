import { MAX_ACTIONS } from '../map/attempt'
import type { Result } from '../result'
import { decode, fold, linesOf, type Line, type Source } from './decode'
import { excerpt, reading, refuse, type FileFault } from './fault'

const LETTERS = 'UDLRMF'
const IGNORED = /^[\s,、]*$/

export function readActions(lines: Iterable<Line>, room: number): string {
  const codes = new Uint8Array(Math.min(room, MAX_ACTIONS))
  // Each distinct character is folded once: 0 is ignored, and anything else is an action's letter.
  const meanings = new Map<string, number>()
  let count = 0
  for (const { number: line, text } of lines) {
    const before = count
    for (const character of text) {
      let meaning = meanings.get(character)
      if (meaning === undefined) {
        const letter = fold(character).toUpperCase()
        if (IGNORED.test(letter)) meaning = 0
        else if (letter.length === 1 && LETTERS.includes(letter)) meaning = letter.charCodeAt(0)
        else {
          const column = count - before + 1
          refuse({ code: 'unknown-action', line, column, found: excerpt(character), expected: 'U D L R M F' })
        }
        meanings.set(character, meaning)
      }
      if (meaning === 0) continue
      if (count === MAX_ACTIONS) refuse({ code: 'too-many-actions', line, limit: MAX_ACTIONS })
      codes[count++] = meaning
    }
  }
  return new TextDecoder().decode(codes.subarray(0, count))
}

/** Action letters in either case, on any number of lines, with spaces and commas ignored. */
export function parseActions(source: Source): Result<string, FileFault> {
  return reading(() => {
    const text = decode(source)
    return readActions(linesOf(text), text.length) || refuse({ code: 'no-actions' })
  })
}
