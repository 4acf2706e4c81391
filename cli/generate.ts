import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Option, type Command } from 'commander'
import { formatGrid, formatMap } from '../core/formats/write'
import { generateMap } from '../core/generate/generate'
import { NO_ATTEMPT } from '../core/map/attempt'
import { DEFAULT_SIZE } from '../core/map/draft'
import type { Size } from '../core/map/geometry'
import { DIFFICULTIES, GENERATED_SIDES, type Difficulty, type Recipe } from '../core/map/recipe'
import { solve } from '../core/search/solve'
import { MAX_SEED } from '../core/terms/seed'
import { describeCause } from '../core/text/describe'
import { sizeWithin, wholeNumber } from './arguments'
import { causeOf } from '../host/read'
import { Stop, t, warn } from './terminal'

interface Options {
  seed: number
  size: Size
  difficulty: Difficulty
  count?: number
  out?: string
}

function writing(path: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    throw new Stop(`${path}: ${t('cli.cannotWrite', { cause: describeCause(t, causeOf(error)) })}`)
  }
}

/** Writing the same set again is harmless, but a map that was edited since is never replaced. */
function writeNew(path: string, text: string): void {
  writing(path, () => {
    try {
      writeFileSync(path, text, { flag: 'wx' })
    } catch (error) {
      if (causeOf(error) !== 'EEXIST' || readFileSync(path, 'utf8') !== text) throw error
    }
  })
}

function writeTestSet(recipe: Recipe, count: number, folder: string): void {
  writing(folder, () => mkdirSync(folder, { recursive: true }))
  for (let i = 0; i < count; i++) {
    const seed = (recipe.seed + i) % (MAX_SEED + 1)
    const draft = generateMap({ ...recipe, seed })
    const best = solve(draft)
    const stem = join(folder, `${recipe.difficulty}-${recipe.width}x${recipe.height}-${seed}`)
    writeNew(`${stem}.tank`, formatMap({ draft, attempt: NO_ATTEMPT }))
    writeNew(`${stem}.in`, formatGrid(draft))
    writeNew(`${stem}.ans`, `${best.kind === 'solved' ? best.tally.cost : -1}\n`)
  }
  warn(t('cli.wroteSet', { count, folder }))
}

export function addGenerate(program: Command): void {
  const size = sizeWithin(GENERATED_SIDES.least, GENERATED_SIDES.most)
  program
    .command('generate')
    .description('print a new random map, or write a test set')
    .requiredOption('--seed <n>', 'the same seed gives the same map', wholeNumber(0, MAX_SEED))
    .addOption(new Option('--size <WxH>', 'width and height').argParser(size).default(DEFAULT_SIZE, '12x12'))
    .addOption(
      new Option('--difficulty <level>', 'what the map promises').choices(DIFFICULTIES).default('normal'),
    )
    .option('--count <n>', 'how many maps, from consecutive seeds; needs --out', wholeNumber(1, 100_000))
    .option('--out <folder>', 'write a .tank, a grid .in and an .ans with the optimum for each map')
    .action(({ seed, size: chosen, difficulty, count, out }: Options, command: Command) => {
      const recipe = { seed, difficulty, ...chosen }
      if (out !== undefined) writeTestSet(recipe, count ?? 1, out)
      else if (count !== undefined) command.error("error: option '--count <n>' needs '--out <folder>'")
      else process.stdout.write(formatMap({ draft: generateMap(recipe), attempt: NO_ATTEMPT }))
    })
}
