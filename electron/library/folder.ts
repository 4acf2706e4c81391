import { open, readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { extensionOf } from '../../host/paths'

/** Enough for maps sorted into folders, without walking a whole disk that was chosen by mistake. */
const MOST_DEPTH = 3
const MOST_SEEN = 20_000
/** A name is among the first keys of a map or a pack. */
const HEAD_BYTES = 1024

export function isMapOrPack(path: string): boolean {
  return ['tank', 'tanks'].includes(extensionOf(path))
}

/** Hidden files and linked folders are passed over. */
export async function filesUnder(root: string, isWanted: (path: string) => boolean): Promise<string[]> {
  const files: string[] = []
  const folders = [{ folder: root, depth: 1 }]
  let seen = 0
  for (const { folder, depth } of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (++seen > MOST_SEEN) return files
      if (entry.name.startsWith('.')) continue
      const path = join(folder, entry.name)
      if (!entry.isDirectory() && isWanted(path)) files.push(path)
      if (entry.isDirectory() && depth < MOST_DEPTH) folders.push({ folder: path, depth: depth + 1 })
    }
  }
  return files
}

/** The words that a search looks through: the file's name, and the name, author and note inside it. */
export async function wordsIn(path: string): Promise<string> {
  try {
    if (!(await stat(path)).isFile()) return basename(path)
    const file = await open(path)
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close())
    const keys = buffer.toString('utf8', 0, bytesRead).matchAll(/(?:name|author|note)\s*[:：](.*)/gi)
    return [basename(path), ...Array.from(keys, ([, value]) => value)].join('\n')
  } catch {
    return basename(path)
  }
}
