import type { OpenOutcome, RequestOf } from '../ipc/contract'
import { openLabPath } from '../labs/open'
import { openPath } from './open'
import { hasChangedOnDisk, origins } from './origins'

export function reopen({ documentId, lab }: RequestOf<'reopen'>): OpenOutcome | null {
  const origin = origins.get(documentId)
  if (!origin || !hasChangedOnDisk(origin)) return null
  return lab ? openLabPath(lab, origin.path) : openPath(origin.path)
}
