import { decode, type Source } from '../formats/decode'
import { reading, refuse, type FileFault, type FileNote } from '../formats/fault'
import { readGridLines } from '../formats/grid-file'
import type { ParsedMap } from '../formats/parse'
import type { Result } from '../result'
import { readHeading } from './heading'
import type { Pack, PackHeading } from './pack'
import { sectionsOf } from './sections'

export { looksLikePack } from './sections'

export interface ParsedPack {
  readonly pack: Pack
  readonly notes: FileNote[]
}

interface OpenedPack {
  readonly heading: PackHeading
  readonly notes: FileNote[]
  /** Only a map that is asked for is checked and built. */
  readonly maps: Iterable<() => ParsedMap>
}

export function openPack(text: string): OpenedPack {
  const sections = sectionsOf(text)
  const notes: FileNote[] = []
  const heading = readHeading(sections.next().value ?? [], notes)
  function* maps(): Generator<() => ParsedMap> {
    for (const lines of sections) {
      yield () => {
        const map = reading(() => readGridLines(lines))
        // A fault of a whole map is placed at the map's first line.
        if (!map.ok) refuse({ ...map.error, line: map.error.line ?? lines[0].number })
        return { ...map.value, format: 'pack' }
      }
    }
  }
  return { heading, notes, maps: maps() }
}

/** Reads a pack, or .tank texts simply joined. Lines in faults and notes are counted in the pack. */
export function parsePack(source: Source): Result<ParsedPack, FileFault> {
  return reading(() => {
    const text = decode(source)
    if (text.trim() === '') refuse({ code: 'empty' })
    const { heading, notes, maps } = openPack(text)
    const read = Array.from(maps, (readMap) => readMap())
    return {
      pack: { ...heading, maps: read.map(({ draft, attempt }) => ({ draft, attempt })) },
      notes: [...notes, ...read.flatMap((map) => map.notes)],
    }
  })
}
