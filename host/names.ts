import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { MOST_CHARACTERS, safeFileName } from '../core/text/file-name'

/** A safe name, without its extension, that no file in the folder has: "ford", "ford 2", "ford 3"… */
export function unusedName(folder: string, name: string, extension: string): string {
  for (let count = 1; ; count++) {
    const stem = count === 1 ? safeFileName(name) : `${safeFileName(name, MOST_CHARACTERS - 6)} ${count}`
    if (!existsSync(join(folder, `${stem}.${extension}`))) return stem
  }
}
