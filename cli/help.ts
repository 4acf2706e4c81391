import type { Argument, HelpConfiguration, Option } from 'commander'
import { isMessageKey } from '../core/text/translate'
import { t, widthOf } from './terminal'

function describe({
  description,
  argChoices,
  defaultValue,
  defaultValueDescription,
}: Argument | Option): string {
  const text = argChoices
    ? t('cli.help.withChoices', { text: description, names: argChoices.join(', ') })
    : description
  if (defaultValue === undefined) return text
  return t('cli.help.withDefault', { text, value: defaultValueDescription ?? String(defaultValue) })
}

/** Puts the words that commander adds to a help page into the user's language. */
export const HELP: HelpConfiguration = {
  displayWidth: widthOf,
  optionDescription: describe,
  argumentDescription: describe,
  styleTitle(title: string): string {
    const key = `cli.help.title.${title.replace(':', '')}`
    return isMessageKey(key) ? t(key) : title
  },
}
