import { Option, type Command } from 'commander'
import { gradeSubmission } from '../core/coach/grade'
import { cellText, COLUMNS, formatCsv, gradeRow } from '../core/coach/gradebook'
import { solve } from '../core/search/solve'
import { describeNoRoute } from '../core/text/describe'
import { contentOf, levelOf, nameOf, readMap } from './input'
import { readOrdinaryFile } from '../host/read'
import { submissionsAt } from '../host/submissions'
import { statusOf } from './solve'
import { print, printTable, progress, Stop, t, warn } from './terminal'

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('grade runs on a map, one row for each submission')
    .argument('<map>', 'the exercise')
    .argument('<submission...>', 'files of action letters, .tank files with a run, or folders of them')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--json', 'print JSON')
    .action((map: string, paths: string[], options: { csv?: boolean; json?: boolean }) => {
      const level = levelOf(map, readMap(map, {}).draft)
      const watch = progress()
      const best = solve(level, { watch })
      if (best.kind !== 'solved')
        throw new Stop(`${nameOf(map)}: ${describeNoRoute(t, best)}`, statusOf(best))

      const rows = paths
        .flatMap((path) => (path === '-' ? [path] : submissionsAt(path, map)))
        .map((file) => {
          const content = paths.includes(file) ? contentOf(file) : readOrdinaryFile(file)
          return gradeRow(t, gradeSubmission(level, best.tally.cost, { file, content }, watch))
        })
      if (rows.length === 0) warn(t('cli.noSubmissions'))

      if (options.json) print(JSON.stringify(rows))
      else if (options.csv) process.stdout.write(formatCsv(rows))
      else printTable([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cellText(row[column])))])
    })
}
