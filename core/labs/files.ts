// What each lab opens and saves, behind one reader, one writer and one check.
import type { Source } from '../formats/decode'
import type { FileFault } from '../formats/fault'
import type { Point } from '../map/geometry'
import { fail, ok, type Result } from '../result'
import type { LabName } from '../terms/labs'
import { formatAntSetup, parseAntSetup } from './ants/format'
import { setupProblem, type AntSetup, type SetupProblem } from './ants/setup'
import { formatObstacles, parseObstacles } from './snake/format'
import { mayHoldObstacle } from './snake/setup'
import { formatXiangqiCases, parseXiangqiCases } from './xiangqi/format'
import { positionProblem, type Position, type PositionProblem } from './xiangqi/position'

export interface LabContents {
  ants: AntSetup
  /** Every case of the judge's input. */
  xiangqi: readonly Position[]
  /** The obstacles of the classic game. */
  snake: readonly Point[]
}

export type LabFile<Lab extends LabName = LabName> = {
  [Name in Lab]: { readonly lab: Name; readonly content: LabContents[Name] }
}[Lab]

/** Each has its words under `fault.CODE`. */
export type LabProblem = SetupProblem | PositionProblem | { code: 'no-cases' | 'obstacle-on-snake' }

interface Format<Content> {
  parse(source: Source): Result<Content, FileFault>
  format(content: Content): string
  problem(content: Content): LabProblem | null
}

const FORMATS: { [Lab in LabName]: Format<LabContents[Lab]> } = {
  ants: {
    parse: parseAntSetup,
    format: formatAntSetup,
    problem: setupProblem,
  },
  xiangqi: {
    parse(source) {
      const cases = parseXiangqiCases(source)
      if (!cases.ok) return cases
      return cases.value.length > 0
        ? ok(cases.value.map(({ position }) => position))
        : fail({ code: 'no-cases', line: 1 })
    },
    format: formatXiangqiCases,
    problem(positions) {
      for (const position of positions) {
        const problem = positionProblem(position)
        if (problem) return problem
      }
      return positions.length > 0 ? null : { code: 'no-cases' }
    },
  },
  snake: {
    parse: parseObstacles,
    format: formatObstacles,
    problem: (obstacles) => (obstacles.every(mayHoldObstacle) ? null : { code: 'obstacle-on-snake' }),
  },
}

export function parseLabFile<Lab extends LabName>(lab: Lab, source: Source): Result<LabFile<Lab>, FileFault> {
  const content = FORMATS[lab].parse(source)
  return content.ok ? ok({ lab, content: content.value }) : content
}

export function formatLabFile<Lab extends LabName>({ lab, content }: LabFile<Lab>): string {
  return FORMATS[lab].format(content)
}

/** Null for content that can be played, and written so that it reads back. */
export function labProblem<Lab extends LabName>({ lab, content }: LabFile<Lab>): LabProblem | null {
  return FORMATS[lab].problem(content)
}
