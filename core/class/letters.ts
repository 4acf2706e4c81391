// Which of a homework's maps a text of action letters answers.
import { fold } from '../formats/decode'
import { hasArrived, startState, step, type GameState } from '../game/step'
import { actionAt } from '../map/attempt'
import type { Level } from '../map/draft'
import { fail, ok, type Result } from '../result'
import { idKey } from './names'

export type LettersProblem = { code: 'finishes-none' } | { code: 'finishes-several'; maps: string }

const NUMBER = /\d+|(?<=第|题|图)[一二三四五六七八九十]{1,3}/g
const NUMERALS = '一二三四五六七八九'

function valueOf(number: string): number {
  if (/\d/.test(number)) return Number(number)
  const digits = number.split('十').map((numeral) => (numeral ? NUMERALS.indexOf(numeral) + 1 : 0))
  return digits.length === 1 ? digits[0] : 10 * (digits[0] || 1) + digits[1]
}

/** The last number in a file's name, as in map3.txt and 第三题.txt, that is not the student's id. */
export function numberIn(fileName: string, id: string): number | null {
  const numbers = fold(fileName).match(NUMBER) ?? []
  const own = numbers.findIndex((number) => number.length > 1 && idKey(number) === idKey(id))
  const last = numbers.findLast((number, i) => i !== own || (number !== id && number.length < 5))
  return last === undefined ? null : valueOf(last)
}

/** A blocked move ends the run, or another map's answer could slide along the walls to the star. */
function untilBlocked(level: Level, letters: string): { actions: string; end: GameState } {
  let end = startState(level)
  let length = 0
  for (; length < letters.length && !hasArrived(end); length++) {
    const next = step(end, actionAt(letters, length))
    if (next.events.at(0)?.kind === 'bumped') break
    end = next.state
  }
  return { actions: letters.slice(0, length), end }
}

/** `levels` are the maps as this student has them, and `number` is the one in the file's name. */
export function placeLetters(
  levels: readonly Level[],
  letters: string,
  number: number | null,
): Result<{ map: number; actions: string }, LettersProblem> {
  if (number !== null && number >= 1 && number <= levels.length)
    return ok({ map: number - 1, actions: untilBlocked(levels[number - 1], letters).actions })
  const finished = levels.flatMap((level, map) => {
    const { actions, end } = untilBlocked(level, letters)
    return hasArrived(end) ? [{ map, actions }] : []
  })
  if (finished.length === 1) return ok(finished[0])
  if (finished.length === 0) return fail({ code: 'finishes-none' })
  return fail({ code: 'finishes-several', maps: finished.map(({ map }) => map + 1).join(', ') })
}
