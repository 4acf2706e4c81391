// How well the best pilot fills 30x30, through the built command. Usage: node e2e/bench/snake.mjs [GAMES] [SEED]
// The pilot was tuned on seeds from 1,000,000 up, so figures from those flatter it.
import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { root, stop } from '../../build/shell.mjs'

const TARGET_STEPS = 47_500
const TARGET_SECONDS = 2

/** @typedef {{ games: number, won: number, steps: number | null, standardError: number | null }} Summary */

/** @param {string} games @param {string} seed @returns {Summary} */
function play(games, seed) {
  const args = [join(root, 'out/cli/tankwar.cjs'), 'snake', '--games', games, '--seed', seed, '--json']
  const run = spawnSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  if (run.status !== 0) stop('the command failed; if it is not built yet, run npm run build')
  return JSON.parse(run.stdout)
}

const [count = '300', seed = '1'] = process.argv.slice(2)
const started = performance.now()
const { games, won, steps, standardError } = play(count, seed)
const seconds = (performance.now() - started) / 1000 / games

/** @type {[holds: boolean, figure: string][]} */
const checks = [
  [won === games, `won ${won} of ${games} games`],
  [
    steps !== null && steps < TARGET_STEPS,
    `mean ${steps?.toFixed(0) ?? '-'} steps, standard error ${standardError?.toFixed(0) ?? '-'} (target: under ${TARGET_STEPS})`,
  ],
  [seconds <= TARGET_SECONDS, `${seconds.toFixed(2)} s a game (target: ${TARGET_SECONDS} s at most)`],
]
console.log(`best on 30x30 from seed ${seed}; ${cpus()[0]?.model}, Node.js ${process.version}`)
for (const [holds, figure] of checks) console.log(`${holds ? 'ok    ' : 'MISSED'} ${figure}`)
process.exitCode = checks.every(([holds]) => holds) ? 0 : 1
