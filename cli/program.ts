// What each subcommand takes. Its work is in a file of its own, which is loaded only when it runs.
import { Argument, Command, Option } from 'commander'
import { DEFAULT_SIZE } from '../core/map/draft'
import { DIFFICULTIES, GENERATED_SIDES } from '../core/map/recipe'
import { SEARCHES } from '../core/search/teaching'
import { MAX_SEED } from '../core/terms/seed'
import { DEFAULT_FILL_SIZE, FILL_SIDES, PILOT_NAMES } from '../core/terms/snake'
import { version } from '../package.json'
import { ammo, oneFile, oneOf, point, sizeOption, wholeNumber } from './arguments'
import { HELP } from './help'
import { PROBLEMS } from './problems'
import { t } from './terminal'

/** `run` takes a subcommand's arguments and then its options, and answers with the exit status. */
interface Work<Given extends unknown[]> {
  run: (...given: Given) => number | Promise<number>
}

function lazily<Given extends unknown[]>(
  load: () => Promise<Work<Given>>,
): (...given: Given) => Promise<void> {
  return async (...given) => {
    const { run } = await load()
    process.exitCode = await run(...given)
  }
}

function withMap(command: Command): Command {
  return command
    .argument('<file>', t('cli.help.map'), oneFile)
    .option('--case <n>', t('cli.help.case'), wholeNumber(1, 2 ** 31))
    .option('--tank <x,y>', t('cli.help.tank'), point)
    .option('--star <x,y>', t('cli.help.star'), point)
    .option('--ammo <n|unlimited>', t('cli.help.ammo'), ammo)
}

function addSolve(program: Command): void {
  withMap(program.command('solve'))
    .description(t('cli.help.solve'))
    .addOption(oneOf(new Option('--search <name>', t('cli.help.solve.search')), SEARCHES))
    .option('--json', t('cli.help.json'))
    .option('--out <file>', t('cli.help.out'))
    .action(lazily(() => import('./solve')))
}

function addCompare(program: Command): void {
  withMap(program.command('compare'))
    .description(t('cli.help.compare'))
    .addOption(new Option('--run <actions>', t('cli.help.compare.run')).conflicts('runFile'))
    .option('--run-file <file>', t('cli.help.compare.runFile'), oneFile)
    .option('--json', t('cli.help.json'))
    .option('--out <file>', t('cli.help.out'))
    .action(lazily(() => import('./compare')))
}

function addGrade(program: Command): void {
  program
    .command('grade')
    .description(t('cli.help.grade'))
    .argument('<map>', t('cli.help.grade.map'), oneFile)
    .argument('<submission...>', t('cli.help.grade.submissions'))
    .addOption(new Option('--csv', t('cli.help.grade.csv')).conflicts('json'))
    .option('--json', t('cli.help.json'))
    .option('--out <file>', t('cli.help.grade.out'))
    .action(lazily(() => import('./grade')))
}

function addConvert(program: Command): void {
  withMap(program.command('convert'))
    .description(t('cli.help.convert'))
    .addOption(oneOf(new Option('--to <format>', t('cli.help.convert.to')), ['tank', 'grid']).default('tank'))
    .option('--out <file>', t('cli.help.out'))
    .action(lazily(() => import('./convert')))
}

function addGenerate(program: Command): void {
  const difficulty = new Option('--difficulty <level>', t('cli.help.generate.difficulty'))
  program
    .command('generate')
    .description(t('cli.help.generate'))
    .requiredOption('--seed <n>', t('cli.help.generate.seed'), wholeNumber(0, MAX_SEED))
    .addOption(sizeOption(GENERATED_SIDES, DEFAULT_SIZE))
    .addOption(oneOf(difficulty, DIFFICULTIES).default('normal'))
    .option('--count <n>', t('cli.help.generate.count'), wholeNumber(1, 100_000))
    .option('--out <path>', t('cli.help.generate.out'))
    .action(lazily(() => import('./generate')))
}

function addJudge(program: Command): void {
  program
    .command('judge')
    .description(t('cli.help.judge'))
    .addArgument(oneOf(new Argument('<problem>', t('cli.help.judge.problem')), PROBLEMS))
    .argument('[file]', t('cli.help.judge.file'), oneFile, '-')
    .option('--out <file>', t('cli.help.out'))
    .action(lazily(() => import('./judge')))
}

function addSnake(program: Command): void {
  program
    .command('snake')
    .description(t('cli.help.snake'))
    .addOption(sizeOption(FILL_SIDES, DEFAULT_FILL_SIZE))
    .addOption(oneOf(new Option('--pilot <name>', t('cli.help.snake.pilot')), PILOT_NAMES).default('best'))
    .option('--games <n>', t('cli.help.snake.games'), wholeNumber(1, 100_000), 1)
    .option('--seed <n>', t('cli.help.snake.seed'), wholeNumber(0, MAX_SEED), 1)
    .option('--trace', t('cli.help.snake.trace'))
    .option('--json', t('cli.help.json'))
    .option('--out <file>', t('cli.help.out'))
    .action(lazily(() => import('./snake')))
}

export function createProgram(): Command {
  // Subcommands copy these settings when they are added.
  const program = new Command('tankwar')
    .description(t('cli.help.tankwar'))
    .version(version, '-V, --version', t('cli.help.version'))
    .helpOption('-h, --help', t('cli.help.help'))
    .helpCommand('help [command]', t('cli.help.helpCommand'))
    .configureHelp(HELP)
    // The error is thrown as well, and is translated where it is caught.
    .configureOutput({ outputError: () => {} })
    .exitOverride()
  for (const add of [addSolve, addCompare, addGrade, addConvert, addGenerate, addJudge, addSnake])
    add(program)
  return program
    .argument('[file]', t('cli.help.open'), oneFile)
    .option('--no-sandbox', t('cli.help.noSandbox'))
    .action(lazily(() => import('./open')))
}
