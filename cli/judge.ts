import { Argument, type Command } from 'commander'
import { decode } from '../core/formats/decode'
import { reading, refuse } from '../core/formats/fault'
import { readJudgeCases } from '../core/formats/poj'
import { parseAntSetup } from '../core/labs/ants/format'
import { judgeOutputAt, simulate } from '../core/labs/ants/timeline'
import { parseXiangqiCases } from '../core/labs/xiangqi/format'
import { judgeAnswer } from '../core/labs/xiangqi/verdict'
import { solve } from '../core/search/solve'
import { levelOf, nameOf, orStop, readInput } from './input'
import { print } from './terminal'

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
const JUDGES = { 'battle-city': battleCity, antbuster, xiangqi }

export function addJudge(program: Command): void {
  program
    .command('judge')
    .description("read a judge problem's input and print exactly the judge's output")
    .addArgument(new Argument('<problem>', 'the problem').choices(Object.keys(JUDGES)))
    .argument('[file]', 'the input, or - for standard input', '-')
    .action((problem: keyof typeof JUDGES, file: string) => {
      const lines = JUDGES[problem](file)
      if (lines.length > 0) print(lines.join('\n'))
    })
}
