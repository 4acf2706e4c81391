import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { comparableName } from './paths'

const WILDCARD = /[*?]/

/** Only * and ? are special, unlike in a glob library: folders such as "作业 (1)" and "[2班]" are common. */
function matcherOf(pattern: string): RegExp {
  const source = comparableName(pattern)
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*')
  const notHidden = pattern.startsWith('.') ? '' : '(?!\\.)'
  return new RegExp(`^${notHidden}${source}$`, 'su')
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

function matchesOf(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern]
  if (!WILDCARD.test(pattern) || dirname(pattern) === pattern) return []
  const matcher = matcherOf(basename(pattern))
  return matchesOf(dirname(pattern)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => matcher.test(comparableName(name)))
      .map((name) => join(folder, name)),
  )
}

/**
 * The paths that a pattern such as class\*.txt stands for, sorted, since Windows' shells leave that to the program.
 * As in other shells, a pattern that matches nothing stands for itself.
 */
export function expandWildcards(pattern: string): string[] {
  const matches = WILDCARD.test(pattern) ? matchesOf(pattern) : []
  return matches.length > 0 ? matches.sort() : [pattern]
}
