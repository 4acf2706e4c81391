import { extname } from 'node:path'
import { gradeSubmission } from '../core/coach/grade'
import { cellText, COLUMNS, formatCsv, gradeRow, type GradeRow } from '../core/coach/gradebook'
import { solve } from '../core/search/solve'
import { describeNoRoute } from '../core/text/describe'
import { isSameFile } from '../host/paths'
import { readOrdinaryFile } from '../host/read'
import { submissionsAt } from '../host/submissions'
import { expandWildcards } from '../host/wildcards'
import { contentOf, contentOfFound, levelOf, nameOf, readMap } from './input'
import { asText, deliver, type OutputOptions } from './output'
import { statusOf } from './solve'
import { EXIT, progress, Stop, t, tableOf, warn, type Status } from './terminal'

interface Options extends OutputOptions {
  csv?: boolean
  json?: boolean
}

function filesAt(pattern: string, map: string): string[] {
  if (pattern === '-') return [pattern]
  return expandWildcards(pattern)
    .filter((path) => path === pattern || !isSameFile(path, map))
    .flatMap((path) => submissionsAt(path, map))
}

/** Marks that were written among the submissions last time are not a student's work, and may be replaced. */
function isEarlierMarks(file: string, { out }: Options): boolean {
  if (out === undefined || !isSameFile(file, out)) return false
  const content = readOrdinaryFile(file)
  return content.ok && Buffer.from(content.value).toString().startsWith(formatCsv([]))
}

function formatRows(rows: GradeRow[], { csv, json, out = '' }: Options): string {
  const format = json ? '.json' : csv ? '.csv' : extname(out).toLowerCase()
  if (format === '.json') return asText([JSON.stringify(rows)])
  if (format === '.csv') return formatCsv(rows)
  return asText(tableOf([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cellText(row[column])))]))
}

export async function run(map: string, paths: string[], options: Options): Promise<Status> {
  const level = levelOf(map, readMap(map, {}).draft)
  const watch = progress()
  const best = solve(level, { watch })
  if (best.kind !== 'solved') throw new Stop(`${nameOf(map)}: ${describeNoRoute(t, best)}`, statusOf(best))

  const rows = paths
    .flatMap((path) => filesAt(path, map))
    .filter((file) => !isEarlierMarks(file, options))
    .map((file) => {
      const content = paths.includes(file) ? contentOf(file) : contentOfFound(file)
      return gradeRow(t, gradeSubmission(level, best.tally.cost, { file, content }, watch))
    })
  if (rows.length === 0) warn(t('cli.noSubmissions'))
  await deliver(formatRows(rows, options), options)
  return EXIT.done
}
