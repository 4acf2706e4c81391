import { readFileSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app } from 'electron'
import type { ZodType } from 'zod'
import { causeOf } from '../../host/read'
import { writeWhole } from '../../host/write'
import { send } from '../window'

const setAside: string[] = []
/** Stores that could be neither read nor moved, and so must not be written. */
const untouchable = new Set<string>()
/** Stores whose last write failed, so that a full disk is reported once and not at every stroke. */
const failing = new Set<string>()

export function storePath(...names: string[]): string {
  return join(app.getPath('userData'), ...names)
}

export function takeSetAside(): string[] {
  return setAside.splice(0)
}

/** Null if there is none. One that is damaged, or from a later version, is renamed and never overwritten. */
export function readStore<Content>(path: string, schema: ZodType<Content>): Content | null {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')))
  } catch (error) {
    if (causeOf(error) === 'ENOENT') return null
  }
  const aside = `${path}.set-aside-${Date.now()}`
  try {
    renameSync(path, aside)
    setAside.push(aside)
  } catch {
    untouchable.add(path)
  }
  return null
}

export async function writeStore(path: string, content: object): Promise<void> {
  const cause = untouchable.has(path)
    ? 'EACCES'
    : await writeWhole(path, `${JSON.stringify(content, null, 2)}\n`)
  if (!cause) failing.delete(path)
  else if (!failing.has(path)) {
    failing.add(path)
    send('storeFailed', { fileName: basename(path), cause })
  }
}
