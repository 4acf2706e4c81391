// Reads just enough of C, Java, Python, JavaScript and JSON to see their nested brackets, strings and numbers.
import { withoutCodeFences } from '../decode'
import { refuse } from '../fault'

export interface Atom {
  readonly kind: 'word' | 'string' | 'mark'
  readonly line: number
  readonly text: string
}

export interface List {
  readonly kind: 'list'
  readonly line: number
  /** Empty for the whole text. */
  readonly bracket: string
  /** Without their commas. */
  readonly items: (Atom | List)[]
}

const MOST_DEPTH = 64
/** Twice the cells of the largest map. */
const MOST_ITEMS = 2 ** 21

const TOKEN = new RegExp(
  [
    /(?<skip>[\s,]+|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$))/,
    /(?<long>"""|'''|`)(?<lines>[^]*?)(?:\k<long>|$)/,
    /(?<quote>["'])/,
    /(?<word>-?[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]*)*)/u,
    /[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
)

/** Where the string that opens at `start` closes, or -1 if its line ends first. */
function closingQuote(text: string, start: number): number {
  for (let at = start + 1; at < text.length && text[at] !== '\n'; at += text[at] === '\\' ? 2 : 1)
    if (text[at] === text[start]) return at
  return -1
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-f]{4}|.)/gi, (_all, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16))
    return escape === 'n' ? '\n' : /[r0]/.test(escape) ? '' : escape
  })
}

function lineBreaksIn(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** Every list, the whole text first. A bracket that is never closed ends with the text. */
export function listsIn(source: string): List[] {
  const text = withoutCodeFences(source.replace(/\r\n?/g, '\n'))
  const lists: List[] = [{ kind: 'list', line: 1, bracket: '', items: [] }]
  const open = [...lists]
  let [line, count] = [1, 0]
  const add = (item: Atom | List): void => {
    if (++count > MOST_ITEMS) refuse({ code: 'too-many-cells', line })
    open[open.length - 1].items.push(item)
  }

  for (let at = 0; at < text.length && open.length < MOST_DEPTH;) {
    TOKEN.lastIndex = at
    const match = TOKEN.exec(text)
    if (!match?.groups) break
    const { skip, lines, quote, word } = match.groups as Partial<Record<string, string>>
    let token = match[0]
    if (quote) {
      const end = closingQuote(text, at)
      // An apostrophe in prose spoils the rest of its line.
      token = text.slice(at, end < 0 ? text.indexOf('\n', at) + 1 || text.length : end + 1)
      add(
        end < 0
          ? { kind: 'mark', line, text: quote }
          : { kind: 'string', line, text: unescaped(token.slice(1, -1)) },
      )
    } else if (lines !== undefined) add({ kind: 'string', line, text: lines.replace(/^\\\n/, '\n') })
    else if (word) add({ kind: 'word', line, text: word })
    else if ('[{('.includes(token)) {
      const list: List = { kind: 'list', line, bracket: token, items: [] }
      add(list)
      lists.push(list)
      open.push(list)
    } else if (']})'.includes(token)) open.length = Math.max(1, open.length - 1)
    else if (!skip) add({ kind: 'mark', line, text: token })
    line += lineBreaksIn(token)
    at += token.length
  }
  return lists
}
