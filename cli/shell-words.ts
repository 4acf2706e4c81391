import { existsSync } from 'node:fs'

const POINT_OPTIONS = ['--tank', '--star']

/** The command line as its user meant it: a subcommand in any case, and a cell that a shell split at its comma. */
export function asIntended(typed: readonly string[], subcommands: readonly string[]): string[] {
  const words = [...typed]
  const first = words.at(0)?.toLowerCase() ?? ''
  if (subcommands.includes(first) && !existsSync(words[0])) words[0] = first

  for (let at = 0; at + 2 < words.length && words[at] !== '--'; at++) {
    const pair = words.slice(at + 1, at + 3)
    if (POINT_OPTIONS.includes(words[at]) && pair.every((word) => /^\d+$/.test(word)))
      words.splice(at + 1, 2, pair.join())
  }
  return words
}
