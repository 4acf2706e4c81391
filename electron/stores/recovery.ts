// One file for each document with unsaved work. It goes only when that work is saved or discarded.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename } from 'node:path'
import * as z from 'zod'
import { parseMap } from '../../core/formats/parse'
import { parseLabFile } from '../../core/labs/files'
import { LAB_NAMES, type LabName } from '../../core/terms/labs'
import { origins } from '../files/origins'
import { inTurn } from '../../host/write'
import type { OpenOutcome, RecoveryOffer } from '../ipc/contract'
import { documentId as ID } from '../ipc/schemas'
import { readStore, storePath, writeStore } from './store'

const SCHEMA = z
  .object({
    version: z.literal(1),
    title: z.string(),
    savedAt: z.number(),
    origin: z.object({ path: z.string(), digest: z.string(), imported: z.boolean() }).nullable(),
    /** Left out for a map. */
    lab: z.enum(LAB_NAMES).optional(),
    text: z.string(),
  })
  .refine(({ lab, text }) => (lab ? parseLabFile(lab, text) : parseMap(text)).ok)

const pathOf = (documentId: string): string => storePath('recovery', `${documentId}.json`)

export function keepRecovery(documentId: string, title: string, text: string, lab?: LabName): Promise<void> {
  const origin = origins.get(documentId) ?? null
  return writeStore(pathOf(documentId), { version: 1, title, savedAt: Date.now(), origin, lab, text })
}

export async function dropRecovery(documentId: string): Promise<void> {
  const path = pathOf(documentId)
  await inTurn(path, () => rm(path, { force: true }))
}

/** Newest first. */
export function recoveryOffers(): RecoveryOffer[] {
  const folder = storePath('recovery')
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []
  return names
    .map((name) => basename(name, '.json'))
    .filter((documentId) => ID.safeParse(documentId).success)
    .flatMap((documentId) => {
      const kept = readStore(pathOf(documentId), SCHEMA)
      return kept ? [{ documentId, title: kept.title, savedAt: kept.savedAt }] : []
    })
    .sort((a, b) => b.savedAt - a.savedAt)
}

export function restore(documentId: string): OpenOutcome {
  const kept = readStore(pathOf(documentId), SCHEMA)
  const read = kept && (kept.lab ? parseLabFile(kept.lab, kept.text) : parseMap(kept.text))
  if (!kept || !read?.ok)
    return { kind: 'refused', fileName: null, fault: { code: 'unreadable', cause: 'ENOENT' } }
  if (kept.origin) origins.set(documentId, kept.origin)
  const names = { documentId, fileName: kept.origin && basename(kept.origin.path) }
  return 'lab' in read.value
    ? { kind: 'lab', ...names, file: read.value }
    : { kind: 'map', ...names, map: read.value }
}
