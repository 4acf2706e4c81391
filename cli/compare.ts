import { Option, type Command } from 'commander'
import { LOST } from '../core/coach/losses'
import { reviewRun, type Review } from '../core/coach/review'
import { parseActions } from '../core/formats/actions'
import { solve, type GaveUp, type Solution } from '../core/search/solve'
import { describeFirstMistake, describeNoRoute, describeTally } from '../core/text/describe'
import { levelOf, nameOf, orStop, readInput, readMap, withMapOptions, type MapOptions } from './input'
import { EXIT, print, printTable, progress, Stop, t } from './terminal'

const MOST_PRINTED_MISTAKES = 50

interface Options extends MapOptions {
  run?: string
  runFile?: string
  json?: boolean
}

function givenActions({ run, runFile }: Options): string | undefined {
  if (run !== undefined) return orStop('--run', parseActions(run))
  return runFile === undefined ? undefined : orStop(runFile, parseActions(readInput(runFile)))
}

function printReview({ reached, tally, mistakes, ignoredCount }: Review, best: Solution): void {
  print(t(reached ? 'cli.reached' : 'cli.unfinished', { cost: tally.cost, tally: describeTally(t, tally) }))
  if (best.kind !== 'solved') return print(describeNoRoute(t, best))
  print(t('cli.optimum', { cost: best.tally.cost, tally: describeTally(t, best.tally) }))
  print(describeFirstMistake(t, mistakes.at(0)))
  if (ignoredCount > 0) print(t('mistake.ignored', { count: ignoredCount }))
  if (mistakes.length === 0) return

  print('')
  printTable(
    mistakes
      .slice(0, MOST_PRINTED_MISTAKES)
      .map(({ position, action, loss, kind }) => [
        String(position + 1),
        t(`action.${action}`),
        loss === null ? '' : `+${loss}`,
        t(`kind.${kind}`),
      ]),
  )
  if (mistakes.length > MOST_PRINTED_MISTAKES) print('…')
}

function giveUp(outcome: GaveUp): never {
  throw new Stop(describeNoRoute(t, outcome), EXIT.gaveUp)
}

export function addCompare(program: Command): void {
  withMapOptions(program.command('compare'))
    .description("show where a run lost its cost; by default the file's own run")
    .addOption(new Option('--run <actions>', 'the run, in the letters U D L R M F').conflicts('runFile'))
    .option('--run-file <file>', 'a text file of action letters, or - for standard input')
    .option('--json', 'print JSON')
    .action((file: string, options: Options) => {
      const { draft, attempt } = readMap(file, options)
      const level = levelOf(file, draft)
      const actions = givenActions(options) ?? attempt.actions
      if (!actions) throw new Stop(`${nameOf(file)}: ${t('cli.noRun')}`)

      const watch = progress()
      const best = solve(level, { watch })
      if (best.kind === 'limit') giveUp(best)
      const review = reviewRun(level, actions, 'all', watch)
      if (review.kind === 'limit') giveUp(review)

      process.exitCode = review.reached ? EXIT.done : EXIT.noRoute
      if (!options.json) return printReview(review, best)
      print(
        JSON.stringify({
          reached: review.reached,
          cost: review.tally.cost,
          best: best.kind === 'solved' ? best.tally.cost : null,
          ignored: review.ignoredCount,
          losses: Array.from(review.losses, (loss) => (loss === LOST ? null : loss)),
        }),
      )
    })
}
