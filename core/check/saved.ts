import { formatMap } from '../formats/write'
import { emptyDraft } from '../map/draft'
import type { Exhibit } from './report'

/**
 * A failing input as a file that the app opens. That is the input itself, which the program can read too, unless
 * it holds shells or a map file is wanted. A map file keeps the program's route as its run.
 */
export function savedForm(input: string, exhibit: Exhibit | null, wantsMapFile = false): string {
  if (exhibit?.kind !== 'map' || (exhibit.level.ammo === null && !wantsMapFile)) return input
  const { level, theirs } = exhibit
  const attempt = { actions: theirs?.actions ?? '', assisted: false }
  return formatMap({ draft: { ...emptyDraft(level), ...level }, attempt })
}
