import { readdirSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'

function realPathOf(path: string): string {
  try {
    return realpathSync(path)
  } catch {
    return path
  }
}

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
  const map = mapPath && realPathOf(mapPath)
  const visited = new Set<string>()
  const below = (entry: string): string[] => {
    const real = realPathOf(entry)
    const names = namesIn(entry)
    if (!names) return real === map && entry !== path ? [] : [entry]
    // A link back to a parent folder would never end.
    if (visited.has(real)) return []
    visited.add(real)
    return names
      .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
      .flatMap((name) => below(join(entry, name)))
  }
  return below(path).sort()
}
