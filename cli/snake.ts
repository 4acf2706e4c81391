import { Option, type Command } from 'commander'
import { seedsFrom, summarise, type GameResult } from '../core/labs/snake/compare'
import { fallbackFor } from '../core/labs/snake/pilots/choose'
import { recordGame, traceOf, type Trace } from '../core/labs/snake/recording'
import type { Size } from '../core/map/geometry'
import { MAX_SEED } from '../core/terms/seed'
import {
  DEFAULT_FILL_SIZE,
  FILL_SIDES,
  PILOT_NAMES,
  type PilotName,
  type SnakeSetup,
} from '../core/terms/snake'
import { sizeWithin, wholeNumber } from './arguments'
import { print, printTable, Stop, t, warn } from './terminal'

interface Options {
  size: Size
  pilot: PilotName
  games: number
  seed: number
  trace?: boolean
  json?: boolean
}

interface Played {
  readonly results: GameResult[]
  readonly traces: Trace[]
}

/** Well short of the longest string that Node.js can hold. */
const MAX_TRACED_STEPS = 100_000_000

function playAll(setup: SnakeSetup, { pilot, games, seed: first, trace }: Options): Played {
  const { results, traces }: Played = { results: [], traces: [] }
  let tracedSteps = 0
  let reported = Date.now()
  const watch = (): void => {
    if (Date.now() - reported < 2000) return
    reported = Date.now()
    warn(t('snake.stillPlaying', { game: results.length + 1, games }))
  }
  for (const seed of seedsFrom(first, games)) {
    const recording = recordGame({ setup, pilot, seed }, watch)
    const { outcome, step, body } = recording.last
    results.push({ seed, outcome, steps: step, length: body.length })
    if (!trace) continue
    tracedSteps += step
    if (tracedSteps > MAX_TRACED_STEPS) throw new Stop(t('snake.traceTooLong', { limit: MAX_TRACED_STEPS }))
    traces.push(traceOf(recording))
  }
  return { results, traces }
}

function printReport(pilot: PilotName, { width, height }: Size, { results, traces }: Played): void {
  traces.forEach(({ start, foods, moves }, game) =>
    print(
      t('snake.trace', { seed: results[game].seed, start: start.join(), foods: foods.join(' '), moves }),
      '',
    ),
  )
  printTable([
    (['seed', 'outcome', 'steps', 'length'] as const).map((column) => t(`snake.column.${column}`)),
    ...results.map(({ seed, outcome, steps, length }) =>
      [seed, t(`snake.outcome.${outcome}`), steps, length].map(String),
    ),
  ])
  const { games, won, steps, standardError } = summarise(results)
  print('', t('snake.won', { pilot, won, count: games, size: `${width}x${height}` }))
  if (steps !== null && standardError !== null)
    print(t('snake.mean', { steps: steps.toFixed(1), error: standardError.toFixed(1) }))
}

export function addSnake(program: Command): void {
  const size = sizeWithin(FILL_SIDES.least, FILL_SIDES.most)
  program
    .command('snake')
    .description('let a pilot play Snake until the board is full, and report on its games')
    .addOption(
      new Option('--size <WxH>', 'width and height').argParser(size).default(DEFAULT_FILL_SIZE, '30x30'),
    )
    .addOption(new Option('--pilot <name>', 'who plays').choices(PILOT_NAMES).default('best'))
    .option('--games <n>', 'how many games, from consecutive seeds', wholeNumber(1, 100_000), 1)
    .option('--seed <n>', "the first game's seed", wholeNumber(0, MAX_SEED), 1)
    .option('--trace', "also print each game's start, foods and moves")
    .option('--json', 'print JSON')
    .action((options: Options, command: Command) => {
      const setup: SnakeSetup = { kind: 'fill', ...options.size }
      const fallback = fallbackFor(setup, options.pilot)
      // `best` promises only to do its best. `cycle` names a method, and this board has no such cycle.
      if (fallback?.asked === 'cycle') command.error("error: '--pilot cycle' needs an even number of cells")
      if (fallback) warn(t(`snake.fallback.${fallback.reason}`, fallback))

      const pilot = fallback?.used ?? options.pilot
      const played = playAll(setup, options)
      const trace = options.trace ? played.traces : undefined
      if (options.json) print(JSON.stringify({ ...summarise(played.results), pilot, fallback, trace }))
      else printReport(pilot, options.size, played)
    })
}
