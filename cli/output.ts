import { describeCause } from '../core/text/describe'
import { wasRead } from './input'
import { Stop, t } from './terminal'

export interface OutputOptions {
  out?: string
}

export function cannotWrite(path: string, cause: string): Stop {
  return new Stop(`${path}: ${t('cli.cannotWrite', { cause: describeCause(t, cause) })}`)
}

export function asText(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join('\n')}\n` : ''
}

/** Prints a command's result, or writes it to --out: PowerShell 5.1 re-encodes whatever goes through `>`. */
export async function deliver(result: string | Uint8Array, { out = '-' }: OutputOptions): Promise<void> {
  if (out === '-') return void process.stdout.write(result)
  if (wasRead(out)) throw new Stop(`${out}: ${t('cli.overInput')}`)
  // Its library takes a while to load, and most results are printed.
  const { writeWhole } = await import('../host/write')
  const cause = await writeWhole(out, result)
  if (cause !== null) throw cannotWrite(out, cause)
}
