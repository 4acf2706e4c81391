import { decode } from '../core/formats/decode'
import { reading, refuse } from '../core/formats/fault'
import { readJudgeCases } from '../core/formats/poj'
import { parseAntSetup } from '../core/labs/ants/format'
import { judgeOutputAt, simulate } from '../core/labs/ants/timeline'
import { parseXiangqiCases } from '../core/labs/xiangqi/format'
import { judgeAnswer } from '../core/labs/xiangqi/verdict'
import { solve } from '../core/search/solve'
import { levelOf, nameOf, orStop, readInput } from './input'
import { asText, deliver, type OutputOptions } from './output'
import type { Problem } from './problems'
import { EXIT, type Status } from './terminal'

function battleCity(file: string): string[] {
  const answerAll = (): string[] => {
    const text = decode(readInput(file))
    if (text.trim() === '') refuse({ code: 'empty' })
    return Array.from(readJudgeCases(text), ({ line, read }) => {
      const best = solve(levelOf(`${nameOf(file)}:${line}`, read()))
      return String(best.kind === 'solved' ? best.tally.cost : -1)
    })
  }
  return orStop(file, reading(answerAll))
}

function antbuster(file: string): string[] {
  const setup = orStop(file, parseAntSetup(readInput(file)))
  return judgeOutputAt(simulate(setup), setup.seconds)
}

function xiangqi(file: string): string[] {
  return orStop(file, parseXiangqiCases(readInput(file))).map(({ position }) => judgeAnswer(position))
}

/** Each takes the input's file name and returns the lines of the judge's output. */
const JUDGES: Record<Problem, (file: string) => string[]> = { 'battle-city': battleCity, antbuster, xiangqi }

export async function run(problem: Problem, file: string, options: OutputOptions): Promise<Status> {
  await deliver(asText(JUDGES[problem](file)), options)
  return EXIT.done
}
