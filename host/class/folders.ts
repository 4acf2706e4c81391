// The files below a folder. Paths are kept as bytes, since a name unpacked from a GBK zip has no other form.
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { identityOf } from '../paths'
import { decodeNames, isLitter } from './file-names'

export interface OnDisk {
  /** As it is shown. */
  readonly file: string
  readonly path: string | Buffer
}

interface Child extends OnDisk {
  readonly entry: Dirent<Buffer>
}

/** Null for anything that cannot be listed, which then gets a row of its own that says why. */
function childrenOf({ file, path }: OnDisk): Child[] | null {
  try {
    if (!statSync(path).isDirectory()) return null
    const entries = readdirSync(path, { encoding: 'buffer', withFileTypes: true })
    const names = decodeNames(entries.map(({ name }) => name))
    return entries.map((entry, i) => ({
      entry,
      file: join(file, names[i]),
      path: Buffer.concat([Buffer.from(path), Buffer.from(sep), entry.name]),
    }))
  } catch {
    return null
  }
}

const byFile = (a: { file: string }, b: { file: string }): number =>
  a.file < b.file ? -1 : Number(a.file > b.file)

export function inFileOrder<Item extends { file: string }>(items: Item[]): Item[] {
  return items.sort(byFile)
}

/** A file stands for itself, and a folder for the files below it, sorted and without litter. */
export function filesBelow(root: OnDisk): OnDisk[] {
  const files: OnDisk[] = []
  const visited = new Set<string>()
  const links = [root]
  const visit = (place: OnDisk): void => {
    const children = childrenOf(place)
    if (!children) return void files.push({ file: place.file, path: place.path })
    const folder = identityOf(place.path) ?? place.file
    if (visited.has(folder)) return
    visited.add(folder)
    for (const child of inFileOrder(children)) {
      if (isLitter(basename(child.file))) continue
      if (child.entry.isSymbolicLink()) links.push(child)
      else visit(child)
    }
  }
  // Links go last, so that a folder is read once, and under its own name rather than a link's.
  for (const link of links) visit(link)
  return inFileOrder(files)
}

/**
 * What a path from a shell or a dialog stands for. One with GBK names arrives with those bytes replaced, and is
 * looked for among the names that would arrive so.
 */
export function placesOf(path: string): OnDisk[] {
  const asGiven = [{ file: path, path }]
  if (!path.includes('\ufffd') || existsSync(path) || dirname(path) === path) return asGiven
  const found = placesOf(dirname(path))
    .flatMap((folder) => childrenOf(folder) ?? [])
    .filter(({ entry }) => entry.name.toString() === basename(path))
  return found.length > 0 ? found : asGiven
}
