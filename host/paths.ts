import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'

/** What the file system knows a file by, whatever name leads to it. Null if there is no such file. */
export function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    // Some network drives give every file the number 0.
    return ino === 0n ? realpathSync.native(path) : `${dev}:${ino}`
  } catch {
    return null
  }
}

/** A file that is not there cannot be asked, so its name is compared as the system's usual disks would. */
function comparableName(path: string): string {
  const name = basename(path)
  if (process.platform === 'darwin') return name.normalize().toLowerCase()
  return process.platform === 'win32' ? name.toLowerCase() : name
}

/** Whether two paths lead to one file, through links, short names or another case. It need not exist yet. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [identityOf(a), identityOf(b)]
  if (first !== null || second !== null) return first === second

  const [left, right] = [resolve(a), resolve(b)]
  // Only a drive that is missing has neither an identity nor a parent.
  if (dirname(left) === left || dirname(right) === right) return left.toLowerCase() === right.toLowerCase()
  return comparableName(left) === comparableName(right) && isSameFile(dirname(left), dirname(right))
}
