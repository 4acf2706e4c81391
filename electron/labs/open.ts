import { randomUUID } from 'node:crypto'
import { basename, extname } from 'node:path'
import { readOrdinaryFile } from '../../cli/io/read'
import type { Source } from '../../core/formats/decode'
import { parseLabFile } from '../../core/labs/files'
import type { LabName } from '../../core/terms/labs'
import { chooseFile } from '../files/dialogs'
import { openPath } from '../files/open'
import { digestOf, origins } from '../files/origins'
import type { OpenOutcome } from '../ipc/contract'

export function openLabSource(lab: LabName, source: Source, path: string | null): OpenOutcome {
  const fileName = path && basename(path)
  const file = parseLabFile(lab, source)
  if (!file.ok) return { kind: 'refused', fileName, fault: file.error }
  const documentId = randomUUID()
  if (path) origins.set(documentId, { path, digest: digestOf(source), imported: false })
  return { kind: 'lab', documentId, fileName, file: file.value }
}

/** A .tank file is opened as the map that it is, and not refused as bad input to the lab. */
export function openLabPath(lab: LabName, path: string): OpenOutcome {
  if (extname(path).toLowerCase() === '.tank') return openPath(path)
  const content = readOrdinaryFile(path)
  if (content.ok) return openLabSource(lab, content.value, path)
  return { kind: 'refused', fileName: basename(path), fault: content.error }
}

export async function openLabDialog(lab: LabName): Promise<OpenOutcome> {
  const path = await chooseFile()
  return path ? openLabPath(lab, path) : { kind: 'cancelled' }
}
