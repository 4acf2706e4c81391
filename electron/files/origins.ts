import { createHash } from 'node:crypto'
import { readOrdinaryFile } from '../../host/read'

/** Where a document came from, or was last saved. */
export interface Origin {
  path: string
  /** Of the content, to notice a change on disk. */
  digest: string
  /** In another format, and so never overwritten. */
  imported: boolean
}

export const origins = new Map<string, Origin>()

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

export function hasChangedOnDisk({ path, digest }: Origin): boolean {
  const content = readOrdinaryFile(path)
  return content.ok ? digestOf(content.value) !== digest : content.error.code === 'too-large'
}
