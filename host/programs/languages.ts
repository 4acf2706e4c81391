import { writeFileSync } from 'node:fs'
import { delimiter, join, parse } from 'node:path'
import { TIME_LIMIT } from '../../core/check/names'
import { ok } from '../../core/result'
import { extensionOf } from '../paths'
import { IS_WINDOWS } from './end-tree'
import { buildJava } from './java'
import { compile, findTools, missing, type Builder, type Built } from './toolchain'

/** Tries each standard in turn: old programs need an old one, and old compilers know no other. */
function native(compilers: string[], standards: string[]): Builder {
  return async (workspace, { name, text, home }) => {
    const compiler = findTools(...compilers).at(0)
    if (!compiler) return missing(...compilers)
    writeFileSync(join(workspace.folder, name), text)
    const program = IS_WINDOWS ? 'program.exe' : 'program'
    // Windows' own stack is 1 MB, which is less than any judge gives.
    const stack = IS_WINDOWS && /^g/i.test(parse(compiler).name) ? ['-Wl,--stack,67108864'] : []
    const flags = ['-O2', '-DONLINE_JUDGE', '-iquote', home, ...stack, name, '-o', program]
    const refusals: Built[] = []
    for (const standard of standards) {
      const words = [compiler, `-std=${standard}`, ...flags, ...(IS_WINDOWS ? [] : ['-lm'])]
      const compiled = await compile(workspace, { words })
      if (compiled.ok) return ok({ words: [join(workspace.folder, program)] })
      const { error } = compiled
      const isUnknown = error.code === 'compile-error' && error.message.split('\n')[0].includes('-std=')
      if (!isUnknown || standard === standards.at(-1)) refusals.push(compiled)
    }
    return refusals[0]
  }
}

const PYTHONS = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python']
const WHERE_IS_PYTHON_3 = 'import sys; assert sys.version_info[0] > 2; print(sys.executable)'
const CHECK_SYNTAX =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
const CODING_LINE = /^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/

const buildPython: Builder = async (workspace, { name, text, home }) => {
  const settings = { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8', PYTHONDONTWRITEBYTECODE: '1' }
  writeFileSync(join(workspace.folder, name), text.replace(CODING_LINE, '$1utf-8'))
  for (const launcher of findTools(...PYTHONS)) {
    // What is on the PATH may be a slow shim, Python 2, or Windows' link to its store.
    const found = await compile(workspace, {
      words: [launcher, '-c', WHERE_IS_PYTHON_3],
      variables: settings,
    })
    if (!found.ok) continue
    const python = found.value.trim()
    const checked = await compile(workspace, {
      words: [python, '-c', CHECK_SYNTAX, name],
      variables: settings,
    })
    if (!checked.ok) return checked
    // Its own folder comes last, or a neighbour such as types.py would stand in for a part of Python's start-up.
    writeFileSync(
      join(workspace.folder, 'sitecustomize.py'),
      `import sys\nsys.path.append(${JSON.stringify(home)})\n`,
    )
    const PYTHONPATH = [workspace.folder, process.env.PYTHONPATH].filter(Boolean).join(delimiter)
    return ok({ words: [python, name], variables: { ...settings, PYTHONPATH } })
  }
  return missing(...PYTHONS)
}

const buildJavaScript: Builder = async (workspace, { name, text }) => {
  // The app's own runtime cannot act as Node.js.
  const node = process.versions.electron ? findTools('node').at(0) : process.execPath
  if (!node) return missing('node')
  writeFileSync(join(workspace.folder, name), text)
  // So that no package above the folder decides what kind of module it is.
  writeFileSync(join(workspace.folder, 'package.json'), '{}')
  const checked = await compile(workspace, { words: [node, '--check', name] })
  return checked.ok ? ok({ words: [node, '--no-warnings', name] }) : checked
}

export interface SourceLanguage {
  readonly extensions: readonly string[]
  /** The programs that run it, by which a command's language is known. */
  readonly runners?: RegExp
  /** Seconds for one input. */
  readonly timeLimit: number
  readonly build: Builder
}

const LANGUAGES: readonly SourceLanguage[] = [
  {
    extensions: ['cpp', 'cc', 'cxx', 'c++'],
    timeLimit: TIME_LIMIT,
    build: native(['g++', 'clang++', 'c++'], ['gnu++17', 'gnu++20', 'gnu++11']),
  },
  { extensions: ['c'], timeLimit: TIME_LIMIT, build: native(['gcc', 'clang', 'cc'], ['gnu11']) },
  { extensions: ['py'], runners: /^(py|python|pypy)[\d.]*$/, timeLimit: 10 * TIME_LIMIT, build: buildPython },
  { extensions: ['java'], runners: /^java$/, timeLimit: 2 * TIME_LIMIT, build: buildJava },
  { extensions: ['js', 'mjs', 'cjs'], runners: /^node$/, timeLimit: 2 * TIME_LIMIT, build: buildJavaScript },
]

export const SOURCE_EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions)

export function languageOfFile(path: string): SourceLanguage | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)))
}

export function timeLimitOfCommand(program: string): number {
  const name = parse(program.replace(/\.exe$/i, '')).base.toLowerCase()
  return LANGUAGES.find(({ runners }) => runners?.test(name))?.timeLimit ?? TIME_LIMIT
}
