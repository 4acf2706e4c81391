import { existsSync, readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { REPORT } from './measure'

export default function printReport(): void {
  if (!existsSync(REPORT)) return
  console.log(`\n${cpus().length} cores of ${cpus()[0].model.trim()}, Node.js ${process.version}\n`)
  console.log(`| Measure | Result | Target | Holds |\n|---|---|---|---|\n${readFileSync(REPORT, 'utf8')}`)
}
