import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, parse } from 'node:path'
import which from 'which'
import { ok } from '../../core/result'
import { compile, findTools, missing, type Builder } from './toolchain'

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g

/** javac wants a file named after its public class, while students name it after the problem. */
function publicClassOf(text: string): string | undefined {
  let code = text.replace(COMMENT_OR_STRING, ' ')
  // Bodies go from the inside out, which leaves the outermost declarations.
  for (let before = ''; before !== code;) [before, code] = [code, code.replace(/\{[^{}]*\}/g, ';')]
  return /\bpublic\s+(?:\w+\s+)*?(?:class|record|enum|interface)\s+([\p{L}\p{N}_$]+)/u.exec(code)?.[1]
}

/** The name "main" as a class file's table of constants holds it. */
const MAIN = '\x01\x00\x04main'

function mainClassIn(folder: string, likeliest: string): string {
  const classes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class') && readFileSync(join(folder, path), 'latin1').includes(MAIN))
    .map((path) => path.slice(0, -'.class'.length).replace(/[\\/]/g, '.'))
  return classes.find((name) => name.split('.').at(-1) === likeliest) ?? classes.at(0) ?? likeliest
}

export const buildJava: Builder = async (workspace, { name, text, home }) => {
  const javac = findTools('javac').at(0)
  if (!javac) return missing('javac')
  // An older Java on the PATH could not run what this compiler makes.
  const java = which.sync('java', { path: dirname(javac), nothrow: true }) ?? findTools('java').at(0)
  if (!java) return missing('java')

  const className = publicClassOf(text) ?? parse(name).name
  writeFileSync(join(workspace.folder, `${className}.java`), text)
  // Without this, a Java that is killed leaves a file in the system's temporary folder.
  const tidy = '-XX:-UsePerfData'
  const flags = [`-J${tidy}`, '-encoding', 'UTF-8', '-proc:none', '-sourcepath', home, '-d', '.']
  const compiled = await compile(workspace, { words: [javac, ...flags, `${className}.java`] })
  if (!compiled.ok) return compiled
  const limits = ['-XX:+UseSerialGC', '-Xss64m', '-Xmx1g', '-DONLINE_JUDGE=true']
  return ok({ words: [java, tidy, ...limits, '-cp', '.', mainClassIn(workspace.folder, className)] })
}
