import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { identityOf, isSameFile } from './paths'

/** Null for anything that cannot be listed, which then gets a row of its own that says why. */
function namesIn(path: string): string[] | null {
  try {
    return statSync(path).isDirectory() ? readdirSync(path) : null
  } catch {
    return null
  }
}

/** A file stands for itself; a folder for the files below it, sorted by path, without clutter or the map. */
export function submissionsAt(path: string, mapPath: string | null): string[] {
  const visited = new Set<string>()
  const below = (entry: string): string[] => {
    const names = namesIn(entry)
    if (!names) return mapPath !== null && entry !== path && isSameFile(entry, mapPath) ? [] : [entry]
    // A link back to a parent folder would never end.
    const folder = identityOf(entry) ?? entry
    if (visited.has(folder)) return []
    visited.add(folder)
    return names
      .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
      .flatMap((name) => below(join(entry, name)))
  }
  return below(path).sort()
}
