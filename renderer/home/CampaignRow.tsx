import { useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { CHAPTERS, type CampaignName, type Chapter } from '../../core/map/campaign'
import type { CampaignMap } from '../../services/contract/app'
import { mapsIn } from '../model/campaign'
import type { Desk } from '../model/desk'
import { nextToPlay } from '../model/series'
import { useIsPhone } from '../platform/device'
import { useT } from '../platform/words'
import { PictureScale } from '../ui/CardGrid'
import { useDisplay } from '../ui/display'
import { MapCard } from './Card'

const goldsIn = (maps: readonly CampaignMap[]): number =>
  maps.filter(({ best }) => best?.medal === 'gold').length

const mapsOf = ({ levels }: Chapter, maps: readonly CampaignMap[]): CampaignMap[] =>
  maps.filter(({ id }) => levels.includes(id))

/** The chapter of the level that was just left, or else of the next one to play. */
function presentChapter({ open }: Desk, name: CampaignName, maps: readonly CampaignMap[]): Chapter {
  const left = maps.find(({ id }) => open?.kind === 'map' && id === open.campaignId)
  const { id } = left ?? maps[nextToPlay(maps.map(({ best }) => best))]
  return CHAPTERS[name].find(({ levels }) => levels.includes(id)) ?? CHAPTERS[name][0]
}

interface ChooserProps {
  chapters: readonly Chapter[]
  maps: readonly CampaignMap[]
  shown: Chapter
  onChoose(this: void, chapter: Chapter): void
}

/** Each button has a mark for each of its chapter's levels. */
function ChapterButtons({ chapters, maps, shown, onChoose }: ChooserProps): ReactElement {
  const t = useT()
  return (
    <>
      <h3>{t(`chapter.${shown.id}`)}</h3>
      <div className="chapters" role="group" aria-label={t('home.chapters')}>
        {chapters.map((chapter, index) => {
          const own = mapsOf(chapter, maps)
          const golds = t('home.golds', { golds: goldsIn(own), levels: own.length })
          const label = `${index + 1} ${t(`chapter.${chapter.id}`)} · ${golds}`
          return (
            <button
              key={chapter.id}
              className="quiet"
              data-testid={`chapter-${chapter.id}`}
              aria-label={label}
              title={label}
              aria-pressed={chapter === shown}
              onClick={() => onChoose(chapter)}
            >
              {index + 1}
              <span className="level-marks">
                {own.map(({ id, best }) => (
                  <i key={id} data-medal={best?.medal} />
                ))}
              </span>
            </button>
          )
        })}
      </div>
    </>
  )
}

/** A phone has no room for a row of buttons that a finger can hit. */
function ChapterList({ chapters, maps, shown, onChoose }: ChooserProps): ReactElement {
  const t = useT()
  return (
    <select
      className="chapters"
      aria-label={t('home.chapters')}
      value={shown.id}
      onChange={({ target }) => onChoose(chapters[target.selectedIndex])}
    >
      {chapters.map((chapter, index) => (
        <option key={chapter.id} value={chapter.id}>
          {index + 1} / {chapters.length} · {t(`chapter.${chapter.id}`)}{' '}
          {'★'.repeat(goldsIn(mapsOf(chapter, maps)))}
        </option>
      ))}
    </select>
  )
}

/** A campaign, one chapter at a time. */
export function CampaignRow({ desk, name }: { desk: Desk; name: CampaignName }): ReactElement {
  const t = useT()
  const maps = mapsIn(
    useStore(desk.store, ({ library }) => library.levels),
    name,
  )
  const [chosen, setChosen] = useState<Chapter>()
  const shown = chosen ?? presentChapter(desk, name, maps)
  const Chooser = useIsPhone() ? ChapterList : ChapterButtons
  const scale = useDisplay(({ isWide, isRoomy }) => (isWide ? 1.75 : isRoomy ? 1.25 : 1))
  return (
    <section className="campaign" data-testid={`campaign-${name}`}>
      <h2>{t(`campaign.${name}`)}</h2>
      <p className="muted small">
        {goldsIn(maps) > 0
          ? t('home.golds', { golds: goldsIn(maps), levels: maps.length })
          : t(`campaign.${name}.about`)}
      </p>
      <Chooser chapters={CHAPTERS[name]} maps={maps} shown={shown} onChoose={setChosen} />
      <div className="cards" style={{ '--picture-scale': scale }}>
        <PictureScale value={scale}>
          {mapsOf(shown, maps).map((map) => (
            <MapCard
              key={map.id}
              draft={map.draft}
              title={t(`level.${map.id}`)}
              number={maps.indexOf(map) + 1}
              testId={`level-${map.id}`}
              tooltip={t(`lesson.${map.id}`)}
              onOpen={() => desk.go({ kind: 'level', id: map.id })}
            />
          ))}
        </PictureScale>
      </div>
    </section>
  )
}
