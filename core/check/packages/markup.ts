// A statement in the markup that each judge takes.
import type { Block, Phrase, Statement } from '../statement'

interface Markup {
  plain(this: void, text: string): string
  code(this: void, text: string): string
  list(this: void, items: string[]): string
}

function written(blocks: readonly Block[], { plain, code, list }: Markup): string[] {
  const textOf = (phrase: Phrase): string => phrase.map((text, at) => (at % 2 ? code : plain)(text)).join('')
  return blocks.map((block) => (block.kind === 'list' ? list(block.items.map(textOf)) : textOf(block.phrase)))
}

const asDocument = (paragraphs: readonly string[]): string => `${paragraphs.join('\n\n')}\n`

const MARKDOWN: Markup = {
  // Hydro takes a caret for the start of a superscript.
  plain: (text) => text.replaceAll('^', '\\^'),
  code: (text) => `\`${text}\``,
  list: (items) => items.map((item) => `- ${item}`).join('\n'),
}

/** Hydro shows blocks called `input1` and `output1` side by side, as a sample. */
export function asHydroMarkdown({ sections, sample }: Statement): string {
  return asDocument([
    ...sections.flatMap(({ heading, blocks }) => [`## ${heading}`, ...written(blocks, MARKDOWN)]),
    `\`\`\`input1\n${sample.input}\`\`\``,
    `\`\`\`output1\n${sample.output}\`\`\``,
  ])
}

const escaped = (text: string): string => text.replace(/[#$%&_]/g, '\\$&')

const LATEX: Markup = {
  plain: (text) =>
    escaped(text)
      .replaceAll('×', '$\\times$')
      .replace(/([\d.]+)\^(\w)/g, '$$$1^$2$$'),
  code: (text) => `\\texttt{${escaped(text)}}`,
  list: (items) =>
    ['\\begin{itemize}', ...items.map((item) => `  \\item ${item}`), '\\end{itemize}'].join('\n'),
}

/** The judge adds the sample itself. */
export function asLatex({ title, sections }: Statement): string {
  return asDocument([
    `\\problemname{${escaped(title)}}`,
    ...sections.flatMap(({ part, heading, blocks }) => [
      ...(part === 'story' ? [] : [`\\section*{${heading}}`]),
      ...written(blocks, LATEX),
    ]),
  ])
}
