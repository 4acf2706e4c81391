// What a finish brings to an end: a chapter, a campaign, a pack or a homework.
import type { Medal } from '../../core/coach/medal'
import { CHAPTERS, levelsIn } from '../../core/map/campaign'
import type { Bridge } from '../platform/bridge'
import { t } from '../platform/words'
import type { Finish } from './map/driving'
import { progressIn, type InSeries, type Series } from './series'

export interface Standing {
  readonly index: number
  /** A homework has no medals, so its map is only finished or not. */
  readonly result: Medal | 'finished' | null
}

export interface Ending {
  readonly kind: 'chapter' | 'campaign' | 'pack' | 'homework'
  readonly title: string
  /** Of the maps that can be played. */
  readonly standings: readonly Standing[]
}

async function standingsIn(bridge: Bridge, series: Series): Promise<Standing[]> {
  return (await progressIn(bridge, series)).flatMap((progress, index) =>
    progress ? [{ index, result: progress.best && (series.player ? 'finished' : progress.best.medal) }] : [],
  )
}

/** The widest first. */
function groupsAround({ series: { parent, campaign }, index }: InSeries, standings: Standing[]): Ending[] {
  if (!campaign) return parent ? [{ kind: parent.kind, title: parent.title(), standings }] : []
  const ids = levelsIn(campaign)
  const chapters = CHAPTERS[campaign]
    .filter(({ levels }) => levels.includes(ids[index]))
    .map(({ id, levels }): Ending => {
      const own = standings.filter((standing) => levels.includes(ids[standing.index]))
      return { kind: 'chapter', title: t(`chapter.${id}`), standings: own }
    })
  return [{ kind: 'campaign', title: t(`campaign.${campaign}`), standings }, ...chapters]
}

/**
 * A group ends at the first finish of the only map that was left, and at its last map. There a silver or a bronze ends
 * nothing, since the ending's card would cover the mistakes that the verdict points to.
 */
export async function endingAt(
  bridge: Bridge,
  inSeries: InSeries,
  { isFirst, run }: Finish,
): Promise<Ending | null> {
  const hasMistakesToSee = !inSeries.series.player && run.medal !== 'gold'
  const ends = ({ standings }: Ending): boolean =>
    (!hasMistakesToSee && standings.at(-1)?.index === inSeries.index) ||
    (isFirst && standings.every(({ result }) => result))
  return groupsAround(inSeries, await standingsIn(bridge, inSeries.series)).find(ends) ?? null
}
