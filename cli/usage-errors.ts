import type { MessageKey } from '../core/text/translate'
import { t } from './terminal'

/** Commander has no translations and gives out only the finished sentence, so the names are read back from that. */
const SENTENCES: readonly (readonly [RegExp, MessageKey])[] = [
  [/^error: missing required argument '(?<name>.*)'$/, 'cli.usage.missingArgument'],
  [/^error: option '(?<option>[^']*)' argument missing$/, 'cli.usage.missingValue'],
  [/^error: required option '(?<option>.*)' not specified$/, 'cli.usage.missingOption'],
  [/^error: option '(?<option>[^']*)' cannot be used with option '(?<other>.*)'$/, 'cli.usage.conflict'],
  [
    /^error: unknown option '(?<option>.*)'\n\(Did you mean (one of )?(?<similar>.*)\?\)$/s,
    'cli.usage.misspelt',
  ],
  [/^error: unknown option '(?<option>.*)'$/s, 'cli.usage.unknownOption'],
  [/^error: too many arguments.* Expected (?<most>\d+) .* got (?<given>\d+)\.$/, 'cli.usage.tooMany'],
  [
    /^error: option '(?<name>[^']*)' argument '(?<value>.*)' is invalid\. (?<hint>.*)$/s,
    'cli.usage.badValue',
  ],
  [
    /^error: command-argument value '(?<value>.*)' is .* '(?<name>\w+)'\. (?<hint>.*)$/s,
    'cli.usage.badValue',
  ],
]

export function describeUsageError(sentence: string): string {
  for (const [pattern, key] of SENTENCES) {
    const names = pattern.exec(sentence)?.groups
    if (names) return t(key, { ...names })
  }
  return sentence
}
