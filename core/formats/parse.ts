import { NO_ATTEMPT, type MapFile } from '../map/attempt'
import type { Draft } from '../map/draft'
import { MAX_PACK_MAPS, type PackHeading } from '../packs/pack'
import { looksLikePack, openPack } from '../packs/parse'
import type { Result } from '../result'
import { decode, type Source } from './decode'
import { reading, refuse, type FileFault, type FileNote } from './fault'
import { boundedLines, readGridLines } from './grid-file'
import { isMovingAi, readMovingAi } from './moving-ai'
import { isPoj, readJudgeCases } from './poj'

export interface ParsedMap extends MapFile {
  readonly format: 'tank' | 'grid' | 'sheet' | 'poj' | 'moving-ai' | 'pack'
  readonly notes: FileNote[]
  /** Rows and nothing else, as a region copied from the editor is. */
  readonly isFragment: boolean
}

function imported(format: ParsedMap['format'], draft: Draft): ParsedMap {
  return { format, draft, attempt: NO_ATTEMPT, notes: [], isFragment: false }
}

export interface ParsedMaps {
  /** Null unless the file is a pack. */
  readonly heading: PackHeading | null
  readonly maps: ParsedMap[]
  /** Those of the heading and of every map. */
  readonly notes: FileNote[]
}

/** Only a map that is asked for is checked and built, so a long file is quick to count. */
type Contents = Omit<ParsedMaps, 'maps'> & { readonly maps: Iterable<() => ParsedMap> }

function* judgeMaps(text: string): Generator<() => ParsedMap> {
  for (const { read } of readJudgeCases(text)) yield () => imported('poj', read())
}

function contentsOf(source: Source): Contents {
  const text = decode(source)
  if (looksLikePack(text)) return openPack(text)
  if (isPoj(text)) return { heading: null, notes: [], maps: judgeMaps(text) }
  const map = isMovingAi(text) ? imported('moving-ai', readMovingAi(text)) : readGridLines(boundedLines(text))
  return { heading: null, notes: [], maps: [() => map] }
}

/** Reads a map in any format; the content decides which. A judge's cases and a pack's maps are numbered from 1. */
export function parseMap(source: Source, caseNumber?: number): Result<ParsedMap, FileFault> {
  return reading(() => {
    const { heading, notes, maps } = contentsOf(source)
    let chosen: (() => ParsedMap) | undefined
    let cases = 0
    for (const read of maps) if (++cases === (caseNumber ?? 1)) chosen = read
    if (heading && cases === 0) refuse({ code: 'no-maps' })
    if (caseNumber === undefined && cases > 1) refuse({ code: 'several-cases', cases })
    const map = chosen?.() ?? refuse({ code: 'no-such-case', found: caseNumber ?? 1, cases })
    return { ...map, notes: [...notes, ...map.notes] }
  })
}

/** Every map in a file of any format. */
export function parseMaps(source: Source): Result<ParsedMaps, FileFault> {
  return reading(() => {
    const contents = contentsOf(source)
    const maps: ParsedMap[] = []
    for (const read of contents.maps) {
      if (maps.push(read()) > MAX_PACK_MAPS) refuse({ code: 'too-many-maps', limit: MAX_PACK_MAPS })
    }
    return { ...contents, maps, notes: [...contents.notes, ...maps.flatMap((map) => map.notes)] }
  })
}
