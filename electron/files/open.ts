import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { readOrdinaryFile } from '../../host/read'
import type { Source } from '../../core/formats/decode'
import { parseMap } from '../../core/formats/parse'
import type { OpenOutcome, RequestOf } from '../ipc/contract'
import { openInItsLab } from '../labs/source'
import { addRecent, dropRecent, settings } from '../stores/settings'
import { chooseFile } from './dialogs'
import { digestOf, origins } from './origins'

/** The judge file whose case the user is choosing. */
let choosing: { documentId: string; source: Source; path: string | null } | undefined

function openSource(source: Source, path: string | null, caseNumber?: number): OpenOutcome {
  const documentId = randomUUID()
  const fileName = path && basename(path)
  const map = parseMap(source, caseNumber)
  if (!map.ok) {
    if (map.error.code !== 'several-cases')
      return openInItsLab(source, path) ?? { kind: 'refused', fileName, fault: map.error }
    choosing = { documentId, source, path }
    return { kind: 'cases', documentId, fileName, cases: map.error.cases }
  }
  if (path) {
    origins.set(documentId, { path, digest: digestOf(source), imported: map.value.format !== 'tank' })
    addRecent(path)
  }
  return { kind: 'map', documentId, fileName, map: map.value }
}

export function openPath(path: string): OpenOutcome {
  const content = readOrdinaryFile(path)
  if (content.ok) return openSource(content.value, path)
  if (content.error.code === 'unreadable' && content.error.cause === 'ENOENT') dropRecent(path)
  return { kind: 'refused', fileName: basename(path), fault: content.error }
}

export async function openDialog(): Promise<OpenOutcome> {
  const path = await chooseFile()
  return path ? openPath(path) : { kind: 'cancelled' }
}

export function openRecent(path: string): OpenOutcome {
  return settings().recent.includes(path) ? openPath(path) : { kind: 'cancelled' }
}

export function openText(text: string): OpenOutcome {
  return openSource(text, null)
}

export function openCase({ documentId, caseNumber }: RequestOf<'openCase'>): OpenOutcome {
  if (choosing?.documentId !== documentId) return { kind: 'cancelled' }
  return openSource(choosing.source, choosing.path, caseNumber)
}
