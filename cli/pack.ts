import { describeUnmarkable } from '../core/class/describe'
import { copyFor, handoutOf } from '../core/class/handout'
import { prepareHomework } from '../core/class/homework'
import { parseMaps, type ParsedMaps } from '../core/formats/parse'
import type { Meanings } from '../core/formats/symbols/meanings'
import { NO_ATTEMPT, type MapFile } from '../core/map/attempt'
import { checkLevel } from '../core/map/draft'
import { forStudents } from '../core/map/for-others'
import { EMPTY_HEADING, MAX_PACK_MAPS, type Pack } from '../core/map/pack'
import { formatReadablePack } from '../core/formats/pack/write'
import { describeFault, describeMissing } from '../core/text/describe'
import { filesBelow } from '../host/folders'
import { isFolder } from '../host/paths'
import { expandWildcards } from '../host/wildcards'
import { contentOfFound, nameOfCase, orStop, readInput, warnOfReading } from './input'
import { deliver, type OutputOptions } from './output'
import { EXIT, progress, Stop, t, warn, type ExitStatus } from './terminal'

interface Options extends OutputOptions {
  symbols?: Meanings
  name?: string
  homework?: boolean
  vary?: boolean
  student?: string
}

type MapsOfFile = ParsedMaps & { readonly file: string }

/** As people number their files: 2 before 10. */
const inOrder = (paths: string[]): string[] => paths.sort(new Intl.Collator('en', { numeric: true }).compare)

/** A folder may hold other things than maps. Only a fault in one of our own files stops the command. */
async function* mapsInFolder(folder: string, symbols?: Meanings): AsyncGenerator<MapsOfFile> {
  const { files } = await filesBelow({ file: folder, path: folder })
  for (const file of inOrder(files.map((found) => found.file))) {
    const content = contentOfFound(file)
    const read = content.ok ? parseMaps(content.value, symbols) : content
    if (read.ok || /\.tanks?$/i.test(file)) yield { file, ...orStop(file, read) }
    else warn(t('pack.leftOut', { problem: describeFault(t, file, read.error) }))
  }
}

async function* mapsIn(patterns: readonly string[], symbols?: Meanings): AsyncGenerator<MapsOfFile> {
  for (const file of patterns.flatMap((pattern) => inOrder(expandWildcards(pattern)))) {
    if (isFolder(file)) yield* mapsInFolder(file, symbols)
    else yield { file, ...orStop(file, parseMaps(readInput(file), symbols)) }
  }
}

export function warnOfUnplayable({ file, maps }: MapsOfFile): void {
  for (const [index, { draft }] of maps.entries()) {
    const level = checkLevel(draft)
    if (!level.ok) warn(`${nameOfCase(file, index, maps.length)}: ${describeMissing(t, draft, level.error)}`)
  }
}

async function gather(
  patterns: readonly string[],
  { name, homework, vary, symbols }: Options,
): Promise<Pack> {
  const sources: MapsOfFile[] = []
  const maps: MapFile[] = []
  for await (const source of mapsIn(patterns, symbols)) {
    warnOfReading(source.file, source)
    warnOfUnplayable(source)
    sources.push(source)
    // A student's copy is turned back.
    const handout = handoutOf({ ...(source.heading ?? EMPTY_HEADING), maps: source.maps })
    for (const { draft } of handout.maps) maps.push({ draft, attempt: NO_ATTEMPT })
    if (maps.length > MAX_PACK_MAPS) break
  }
  if (maps.length === 0) throw new Stop(t('pack.noMaps'))
  // One pack alone keeps its heading. The student goes with the runs.
  const heading = (sources.length === 1 && sources[0].heading) || EMPTY_HEADING
  return {
    ...heading,
    name: name ?? heading.name,
    homework: homework ?? heading.homework,
    vary: vary ?? heading.vary,
    studentId: '',
    studentName: '',
    earlierIds: '',
    maps,
  }
}

export async function run(patterns: string[], options: Options): Promise<ExitStatus> {
  const { student: id } = options
  const gathered = await gather(patterns, options)
  // One student's copy has none of the teacher's keys either, whichever file it is made from.
  const { homework } = gathered
  const handout = homework || id !== undefined ? { ...forStudents(gathered), homework } : gathered
  // A map with no tank or star has had its warning.
  const unmarkable = options.homework ? prepareHomework(handout, progress()).unmarkable : []
  for (const found of unmarkable) if (found.kind !== 'missing') warn(describeUnmarkable(t, found))
  const pack = id === undefined ? handout : copyFor(handout, { id, name: '' })
  if (id !== undefined && pack.studentId === '') throw new Stop(t('class.emptyId'))
  await deliver(orStop(options.out ?? '<stdout>', formatReadablePack(pack)), options)
  return EXIT.done
}
