// Traces a C or C++ program's failure to a line.
import { existsSync, readFileSync, rmSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Trial } from '../../core/check/problem'
import type { Spot } from '../../core/check/report'
import { linesRunIn, spotsOfSanitizer, spotsOfWarnings } from '../../core/check/traces'
import type { Result } from '../../core/result'
import { toolsIn } from './installed'
import { runCommandLine, withJudgesStack } from './run'
import { compile, type SourceFile } from './toolchain'
import type { WorkFolder } from './workspace'

export interface Executable {
  readonly path: string
  readonly warnings: string
}

/** A compiler that has built this source, and can do so again with other flags. */
export interface Rebuilder {
  readonly compiler: string
  readonly variables: NodeJS.ProcessEnv
  build(flags: readonly string[]): Promise<Result<Executable, string>>
}

/** The program goes on after a finding, since the first may be harmless. */
const ALL_CHECKS = ['-fsanitize=address,undefined', '-fsanitize-recover=address', '-D_GLIBCXX_ASSERTIONS']
/** MinGW has no library for the checks. This one needs none: it ends the program with an illegal instruction. */
const RETURN_CHECK = ['-fsanitize=return', '-fsanitize-undefined-trap-on-error']
const ILLEGAL_INSTRUCTION = ['SIGILL', 'SIGTRAP', '0xC000001D']
const CHECK_SETTINGS = {
  ASAN_OPTIONS:
    'halt_on_error=0:detect_leaks=0:handle_abort=1:allow_addr2line=1:alloc_dealloc_mismatch=0:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:allow_addr2line=1:color=never',
}
/** The checks slow a program down several times. One that hangs is given only long enough to trip over something. */
const CHECKED_SECONDS = { usual: 10, hanging: 1.5 }

const isSame = (a: Spot, b: Spot): boolean => a.line === b.line && a.kind === b.kind

/** The first line that is suspect on the failing input, and on none that the program gets right. */
async function firstNotInPassed(
  suspects: readonly Spot[],
  passed: readonly string[],
  suspectsOn: (input: string) => Promise<Spot[]>,
): Promise<Spot | null> {
  let left = suspects
  for (const input of passed) {
    if (left.length === 0) break
    const harmless = await suspectsOn(input)
    left = left.filter((spot) => !harmless.some((other) => isSame(spot, other)))
  }
  return left.at(0) ?? null
}

/** gcov tells which lines ran. It comes with the compiler, and has nothing to tell after a crash. */
async function warnedLine(
  workspace: WorkFolder,
  source: SourceFile,
  rebuilder: Rebuilder,
  warned: readonly Spot[],
  [failed, ...passed]: readonly string[],
): Promise<Spot | null> {
  const { compiler, variables } = rebuilder
  const twin = basename(compiler).replace(/g\+\+|gcc/, 'gcov')
  const gcov = toolsIn(
    [dirname(compiler)],
    [twin, 'gcov'].filter((name) => name.includes('gcov')),
  ).at(0)
  const built = gcov && warned.length > 0 && (await rebuilder.build(['--coverage']))
  if (!built || !built.ok) return null
  const folder = dirname(built.value.path)
  const listing = join(folder, `${source.name}.gcov`)

  const warnedAndRun = async (input: string): Promise<Spot[]> => {
    const command = withJudgesStack({ words: [built.value.path], variables })
    await runCommandLine(workspace, command, input, CHECKED_SECONDS.usual)
    const counts = readdirSync(folder).find((file) => file.endsWith('.gcda'))
    if (!counts) return []
    await compile(workspace, { words: [gcov, counts], folder, variables })
    const lines = linesRunIn(existsSync(listing) ? readFileSync(listing, 'utf8') : '')
    // The next run would add to these counts.
    rmSync(join(folder, counts))
    return warned.filter(({ line }) => lines.has(line))
  }
  return firstNotInPassed(await warnedAndRun(failed), passed, warnedAndRun)
}

/** Builds again with as many run-time checks as the compiler has, and runs the failing input under them. */
export async function locate(
  workspace: WorkFolder,
  source: SourceFile,
  rebuilder: Rebuilder,
  input: string,
  { flaw }: Trial<unknown>,
  passed: readonly string[],
): Promise<Spot | null> {
  for (const checks of [ALL_CHECKS, RETURN_CHECK, []]) {
    const built = await rebuilder.build(checks)
    if (!built.ok) continue
    const warned = spotsOfWarnings(source, source.name, built.value.warnings)
    const variables = { ...rebuilder.variables, ...CHECK_SETTINGS }
    const command = withJudgesStack({ words: [built.value.path], variables })
    const seconds = CHECKED_SECONDS[flaw?.verdict === 'time-limit' ? 'hanging' : 'usual']
    const { errors, exit } = await runCommandLine(workspace, command, input, seconds)
    if (checks === RETURN_CHECK && ILLEGAL_INSTRUCTION.includes(exit)) {
      const returnless = warned.find(({ detail }) => detail.includes('return-type'))
      if (returnless) return { ...returnless, kind: 'missing-return' }
    }

    // The checks enlarge each call, and so may overflow a stack that the real program does not.
    const findings = spotsOfSanitizer(source, source.name, errors).filter(
      ({ kind }) => kind !== 'deep-recursion' || flaw?.verdict !== 'wrong-answer',
    )
    const found = await firstNotInPassed(findings, passed, async (other) => {
      const run = await runCommandLine(workspace, command, other, seconds)
      return spotsOfSanitizer(source, source.name, run.errors)
    })
    if (found || flaw?.verdict !== 'wrong-answer') return found
    return warnedLine(workspace, source, rebuilder, warned, [input, ...passed])
  }
  return null
}
