import { createHash } from 'node:crypto'
import { readOrdinaryFile } from '../../host/read'

/** Where a document came from, or was last saved. */
export interface Origin {
  path: string
  /** Of the content, to notice a change on disk. */
  digest: string
  /** It holds more than a save would write, or is in another format, and so is never overwritten. */
  imported: boolean
}

/** By document id. The page never learns a path to write to. */
export type Origins = Map<string, Origin>

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** A file that cannot be read for another reason is left for the write to report. */
export function stateOnDisk({ path, digest }: Origin): 'same' | 'changed' | 'missing' | 'unknown' {
  const content = readOrdinaryFile(path)
  if (content.ok) return digestOf(content.value) === digest ? 'same' : 'changed'
  if (content.error.code !== 'unreadable') return 'changed'
  return ['ENOENT', 'ENOTDIR'].includes(content.error.cause) ? 'missing' : 'unknown'
}
