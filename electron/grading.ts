import { basename } from 'node:path'
import type { Grade } from '../core/coach/grade'
import { formatCsv, gradeRow } from '../core/coach/gradebook'
import { chooseFolder } from './files/dialogs'
import { origins } from './files/origins'
import { saveExport } from './files/save'
import type { ReplyOf, RequestOf, SaveOutcome } from './ipc/contract'
import { runJob } from './jobs/pool'
import { t } from './stores/settings'

let last: { folder: string; grades: Grade[] } = { folder: '', grades: [] }

export async function gradeFolder({
  documentId,
  level,
  best,
}: RequestOf<'gradeFolder'>): Promise<ReplyOf<'gradeFolder'>> {
  const folder = await chooseFolder()
  if (!folder) return null
  const grades = await runJob('gradeFolder', {
    folder,
    mapPath: origins.get(documentId)?.path ?? null,
    level,
    best,
  })
  last = { folder: basename(folder), grades }
  return last
}

export function saveGrades(order: number[]): Promise<SaveOutcome> {
  const rows = order
    .filter((index) => index < last.grades.length)
    .map((index) => gradeRow(t, last.grades[index]))
  return saveExport(formatCsv(rows), 'csv', last.folder)
}
