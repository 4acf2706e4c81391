import { access, constants, readlink, realpath, stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { writeFile } from 'atomically'
import { causeOf } from './read'
import { clearLeftovers, temporaryBeside } from './temporary'

/** How long to keep trying while, say, a virus scanner holds the file. */
const RETRY_MS = 1000
const MOST_LINKS = 40
/** Windows says of a longer name only that there is no such file. */
const LONGEST_NAME = 255

const queues = new Map<string, Promise<unknown>>()

/** Runs changes to one path in the order they were asked for. Resolves to the cause of a failure, or null. */
export function inTurn(path: string, change: () => Promise<void>): Promise<string | null> {
  const result = (queues.get(path) ?? Promise.resolve()).then(change).then(() => null, causeOf)
  queues.set(path, result)
  void result.then(() => queues.get(path) === result && queues.delete(path))
  return result
}

/** The file that a path leads to, also when it is gone. Writing there keeps every link on the way. */
async function destinationOf(path: string): Promise<string> {
  for (let at = path, links = 0; links < MOST_LINKS; links++) {
    const target = await readlink(at).catch(() => null)
    if (target === null) return at
    at = resolve(await realpath(dirname(at)), target)
  }
  throw new Error('ELOOP')
}

/** The file ends up whole, with either its old content or its new. */
export function writeWhole(path: string, content: string | Uint8Array): Promise<string | null> {
  return inTurn(path, async () => {
    if (basename(path).length > LONGEST_NAME) throw new Error('ENAMETOOLONG')
    // Renaming over a file needs no permission from it, and would replace even a device. A name that is too
    // long is caught here too, since the library would save under a shorter one.
    const existing = await stat(path).catch((error: unknown) => {
      if (causeOf(error) === 'ENAMETOOLONG') throw error
      return null
    })
    if (existing && !existing.isFile()) throw new Error(existing.isDirectory() ? 'EISDIR' : 'NOT_A_FILE')
    if (existing) await access(path, constants.W_OK)
    const destination = await destinationOf(path)
    await writeFile(destination, typeof content === 'string' ? content : Buffer.from(content), {
      timeout: RETRY_MS,
      tmpCreate: temporaryBeside,
    })
    await clearLeftovers(dirname(destination))
  })
}

export async function finishWrites(): Promise<void> {
  while (queues.size > 0) await Promise.all(queues.values())
}
