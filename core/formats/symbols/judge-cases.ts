// The input of a judge's maze problem: sizes, each with its rows, perhaps after a count and before "0 0".
import { fold, isBlank, type Line } from '../decode'

/** Null for a line that is not made of whole numbers. */
export function numbersOn({ text }: Line): number[] | null {
  const words = fold(text).trim().split(/\s+/)
  return words.every((word) => /^\d{1,9}$/.test(word)) ? words.map(Number) : null
}

/** The lines of each case, if every size accounts for the rows below it. Otherwise none. */
export function splitCases(all: readonly Line[]): Line[][] {
  const lines = all.filter((line) => !isBlank(line))
  const cases: Line[][] = []
  let at = lines.length > 0 && numbersOn(lines[0])?.length === 1 ? 1 : 0
  const hasCount = at === 1
  while (at < lines.length) {
    const size = numbersOn(lines[at]) ?? []
    if (size.length > 1 && size[0] === 0 && at === lines.length - 1) break
    const [rows, columns] = size
    const body = lines.slice(at + 1, at + 1 + rows)
    const isRow = ({ text }: Line): boolean =>
      [text.trim().split(/\s+/).length, text.trim().length].includes(columns)
    if (size.length < 2 || size.length > 4 || rows === 0 || body.length < rows || !body.every(isRow))
      return []
    cases.push([lines[at], ...body])
    at += 1 + rows
  }
  // Rows of a few numbers can pass for sizes, so a map alone is left to the reader of maps.
  const isNarrow = cases.some(([size, row]) => numbersOn(size)?.length === numbersOn(row)?.length)
  return !isNarrow && (hasCount || cases.length > 1) ? cases : []
}
