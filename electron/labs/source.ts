import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import type { Source } from '../../core/formats/decode'
import { parseLabFile } from '../../core/labs/files'
import type { LabName } from '../../core/terms/labs'
import { digestOf, origins } from '../files/origins'
import type { OpenOutcome } from '../ipc/contract'
import { addRecent } from '../stores/settings'

/** These are known by their content, so they open from any screen. Snake's obstacles are also a map of rock. */
export const RECOGNISED_LABS: readonly LabName[] = ['ants', 'xiangqi']

export function openLabSource(lab: LabName, source: Source, path: string | null): OpenOutcome {
  const fileName = path && basename(path)
  const file = parseLabFile(lab, source)
  if (!file.ok) return { kind: 'refused', fileName, fault: file.error }
  const documentId = randomUUID()
  if (path) origins.set(documentId, { path, digest: digestOf(source), imported: false })
  if (path && RECOGNISED_LABS.includes(lab)) addRecent(path)
  return { kind: 'lab', documentId, fileName, file: file.value }
}

export function openInItsLab(source: Source, path: string | null): OpenOutcome | null {
  for (const lab of RECOGNISED_LABS) {
    const outcome = openLabSource(lab, source, path)
    if (outcome.kind === 'lab') return outcome
  }
  return null
}
