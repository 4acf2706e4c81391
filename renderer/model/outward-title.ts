import { LANGUAGES, translator } from '../../core/text/translate'
import { t } from '../platform/words'
import type { MapModel } from './map/map'
import type { PackModel } from './pack'

/**
 * The title in a result or a picture, which others read. A document with no name goes by its file's, without the ending.
 * The "Received map 2" that My maps makes up would mean nothing to whoever sent it.
 */
export function outwardTitle(document: MapModel | PackModel): string {
  const { keeper, kind } = document
  if (document.title() !== keeper.fileName) return document.title()
  const stem = keeper.suggestion()
  const madeUp = LANGUAGES.map((language) => translator(language)(`kept.received.${kind}`))
  if (!madeUp.includes(stem.replace(/ \d+$/, ''))) return stem
  if (kind === 'pack') return t('pack.untitled')
  const { width, height } = document.edits.content
  return t('result.nameless', { width, height })
}
