import { basename, extname } from 'node:path'
import { readOrdinaryFile } from '../../host/read'
import type { LabName } from '../../core/terms/labs'
import { chooseFile } from '../files/dialogs'
import { openPath } from '../files/open'
import type { OpenOutcome } from '../ipc/contract'
import { openLabSource } from './source'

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
