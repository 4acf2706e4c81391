import { NO_ATTEMPT, type MapFile } from '../map/attempt'
import type { Draft } from '../map/draft'
import type { Result } from '../result'
import { decode, type Source } from './decode'
import { reading, refuse, type FileFault, type FileNote } from './fault'
import { readGridFile } from './grid-file'
import { isMovingAi, readMovingAi } from './moving-ai'
import { isPoj, readJudgeCases } from './poj'

export interface ParsedMap extends MapFile {
  readonly format: 'tank' | 'grid' | 'sheet' | 'poj' | 'moving-ai'
  readonly notes: FileNote[]
  /** Rows and nothing else, as a region copied from the editor is. */
  readonly isFragment: boolean
}

function imported(format: ParsedMap['format'], draft: Draft): ParsedMap {
  return { format, draft, attempt: NO_ATTEMPT, notes: [], isFragment: false }
}

function chooseCase(text: string, caseNumber: number | undefined): Draft {
  let chosen: Draft | undefined
  let cases = 0
  for (const { read } of readJudgeCases(text)) if (++cases === (caseNumber ?? 1)) chosen = read()
  if (caseNumber === undefined && cases > 1) refuse({ code: 'several-cases', cases })
  return chosen ?? refuse({ code: 'no-such-case', found: caseNumber ?? 1, cases })
}

/** Reads a map in any format; the content decides which. Cases are numbered from 1. */
export function parseMap(source: Source, caseNumber?: number): Result<ParsedMap, FileFault> {
  return reading(() => {
    const text = decode(source)
    if (isPoj(text)) return imported('poj', chooseCase(text, caseNumber))
    const map = isMovingAi(text) ? imported('moving-ai', readMovingAi(text)) : readGridFile(text)
    if (caseNumber !== undefined && caseNumber !== 1)
      refuse({ code: 'no-such-case', found: caseNumber, cases: 1 })
    return map
  })
}
