import type { Watch } from '../core/search/watch'
import { languageOf, translator } from '../core/text/translate'

export const EXIT = { done: 0, noRoute: 1, badInput: 2, gaveUp: 3 } as const

const { LC_ALL, LC_MESSAGES, LANG } = process.env
export const t = translator(languageOf(LC_ALL || LC_MESSAGES || LANG))

/** Ends the command with one message and no stack trace. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly status: number = EXIT.badInput,
  ) {
    super(message)
  }
}

/** Names from a student's file must not be able to move the cursor or start a line of their own. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`)
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`)
}

/** Says every two seconds that a long search is still going. */
export function progress(): Watch {
  let states = 0
  let reported = Date.now()
  return (work) => {
    states += work
    if (Date.now() - reported < 2000) return
    reported = Date.now()
    warn(t('cli.searching', { states }))
  }
}

function widthOf(text: string): number {
  return text.length + (text.match(/[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff00-\uff60]/g)?.length ?? 0)
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  )
  const padded = (cell: string, column: number): string =>
    printable(cell) + ' '.repeat(widths[column] - widthOf(cell))
  print(rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n'))
}
