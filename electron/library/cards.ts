// What a card shows. The page asks only for the cards in view, so a thousand files cost no more than a few.
import { parse } from 'node:path'
import type { FileFault } from '../../core/formats/fault'
import { NO_ATTEMPT } from '../../core/map/attempt'
import { checkLevel, type Level } from '../../core/map/draft'
import { createQueue } from '../../core/queue'
import type { Result } from '../../core/result'
import { extensionOf } from '../../host/paths'
import { readOrdinaryFile } from '../../host/read'
import { digestOf } from '../files/origins'
import type { ReadSource } from '../files/read'
import type { JobRunner } from '../jobs/pool'
import { keyOf, type Bests } from '../stores/bests'
import type { OwnFiles } from '../stores/own-files'
import type { Gathered, MapRecord, Preview } from './entries'
import { isMapOrPack } from './folder'

export class Cards {
  /** A newer job would cancel an older one of its name, and each of these is wanted. */
  private readonly inTurn = createQueue()
  private readonly optima = new Map<string, Promise<MapRecord['optimum']>>()

  constructor(
    private readonly jobs: JobRunner,
    private readonly bests: Bests,
    private readonly own: OwnFiles,
  ) {}

  async record(level: Level): Promise<MapRecord> {
    const key = keyOf(level)
    const optimum = this.optima.get(key) ?? this.inTurn(() => this.jobs.run('optimum', level))
    this.optima.set(key, optimum)
    return { optimum: await optimum, best: this.bests.on(level) }
  }

  read(path: string): Promise<Result<ReadSource, FileFault>> {
    return this.inTurn(() => {
      const content = readOrdinaryFile(path)
      const known = { extension: extensionOf(path) }
      return content.ok ? this.jobs.run('readForCard', { source: content.value, known }) : content
    })
  }

  async preview(path: string): Promise<Preview> {
    const read = await this.read(path)
    if (!read.ok) {
      const fault = read.error
      if (fault.code === 'unreadable')
        return ['ENOENT', 'ENOTDIR'].includes(fault.cause) ? { kind: 'gone' } : { kind: 'damaged', fault }
      return isMapOrPack(path) && fault.code !== 'several-cases'
        ? { kind: 'damaged', fault }
        : { kind: 'other' }
    }
    const { kind, content } = read.value.file
    if (kind === 'map') return { kind, name: content.draft.name, draft: content.draft }
    if (kind !== 'pack') return { kind: 'lab', lab: kind }
    const { name, maps, homework: isHomework } = content
    const golds = maps.filter(({ draft }) => {
      const level = checkLevel(draft)
      return level.ok && this.bests.on(level.value)?.medal === 'gold'
    }).length
    return { kind, name, draft: maps.at(0)?.draft ?? null, count: maps.length, golds, isHomework }
  }

  /** The maps in these files, for a pack: without their runs, and named after their files where they have no name. */
  async gather(paths: readonly string[]): Promise<Gathered> {
    const gathered: Gathered = { maps: [], refused: [] }
    for (const path of paths) {
      const content = readOrdinaryFile(path)
      const read = content.ok ? await this.inTurn(() => this.jobs.run('readMaps', content.value)) : content
      const { base: fileName, name: stem } = parse(path)
      if (!read.ok) gathered.refused.push({ fileName, fault: read.error })
      // A student could otherwise take the maps out of their homework, and have them solved.
      else if (read.value.heading?.homework && !(content.ok && this.own.has(digestOf(content.value))))
        gathered.refused.push({ fileName, fault: 'homework' })
      else {
        const { maps } = read.value
        for (const { draft } of maps)
          gathered.maps.push({
            draft: { ...draft, name: draft.name || (maps.length === 1 ? stem : '') },
            attempt: NO_ATTEMPT,
          })
      }
    }
    return gathered
  }
}
