import { access, constants, stat } from 'node:fs/promises'
import { writeFile } from 'atomically'
import { causeOf } from './read'

/** How long to keep trying while, say, a virus scanner holds the file. */
const RETRY_MS = 1000

const queues = new Map<string, Promise<unknown>>()

/** Runs changes to one path in the order they were asked for. Resolves to the cause of a failure, or null. */
export function inTurn(path: string, change: () => Promise<void>): Promise<string | null> {
  const result = (queues.get(path) ?? Promise.resolve()).then(change).then(() => null, causeOf)
  queues.set(path, result)
  void result.then(() => queues.get(path) === result && queues.delete(path))
  return result
}

/** The file ends up whole, with either its old content or its new. */
export function writeWhole(path: string, content: string | Uint8Array): Promise<string | null> {
  return inTurn(path, async () => {
    // Renaming over a file needs no permission from it, and would replace even a device.
    const existing = await stat(path).catch(() => null)
    if (existing && !existing.isFile()) throw new Error(existing.isDirectory() ? 'EISDIR' : 'NOT_A_FILE')
    if (existing) await access(path, constants.W_OK)
    await writeFile(path, typeof content === 'string' ? content : Buffer.from(content), { timeout: RETRY_MS })
  })
}

export async function finishWrites(): Promise<void> {
  await Promise.all(queues.values())
}
