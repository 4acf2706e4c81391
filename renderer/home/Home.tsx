import { Dices, FileText, FolderOpen, Play, SquarePen } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { DEFAULT_SIZE } from '../../core/map/draft'
import { CHAPTERS } from '../../core/map/levels'
import type { BuiltInLevel } from '../../electron/ipc/contract'
import { Thumbnail } from '../board/Thumbnail'
import { TilePicture } from '../board/TilePicture'
import { Desk } from '../model/desk'
import { call } from '../platform/bridge'
import { useKeyContext } from '../platform/commands'
import { useT } from '../platform/words'
import { CommandButton } from '../ui/CommandButton'
import { Header } from '../ui/Header'
import { MedalBadge } from '../ui/MedalBadge'

function LevelCard({
  desk,
  level,
  number,
}: {
  desk: Desk
  level: BuiltInLevel
  number: number
}): ReactElement {
  const t = useT()
  const { id, draft, par, best } = level
  return (
    <button
      className="card"
      data-testid={`level-${id}`}
      title={t(`lesson.${id}`)}
      onClick={() => void desk.openLevel(level)}
    >
      <span className="card-picture">
        <Thumbnail puzzle={draft} width={148} height={100} />
      </span>
      <strong>
        <span className="muted">{number}</span> {t(`level.${id}`)}
      </strong>
      <span className="card-foot muted">
        {best ? t('home.parAndBest', { par, cost: best.cost }) : t('home.par', { par })}
        {best && <MedalBadge medal={best.medal} />}
      </span>
    </button>
  )
}

/** Back to what is open, or to the run left unfinished last time; else on to the first level without a medal. */
function Continue({ desk }: { desk: Desk }): ReactElement {
  const t = useT()
  const { open, library } = useStore(desk.store)
  const { levels, lastDriven } = library
  const isDone =
    open?.kind === 'map' ? open.levelId && open.driving.channel.run?.record.reached : !open?.keeper.isUnsaved
  const next =
    levels.find(({ best }) => !best) ?? levels.find(({ best }) => best?.medal !== 'gold') ?? levels[0]
  const back =
    open && !isDone
      ? { title: open.title(), go: () => desk.showScreen('document') }
      : lastDriven && {
          title: lastDriven.levelId ? t(`level.${lastDriven.levelId}`) : lastDriven.title,
          go: () => desk.resume(),
        }
  const isNew = !back && levels.every(({ best }) => !best)
  return (
    <button
      className="primary continue"
      data-testid="continue"
      autoFocus
      onClick={() => void (back ? back.go() : desk.openLevel(next))}
    >
      <Play />
      <span>
        <strong>{t(isNew ? 'home.start' : 'home.continue')}</strong>
        <span>{back ? back.title : t(`level.${next.id}`)}</span>
      </span>
    </button>
  )
}

export function Home({ desk, children }: { desk: Desk; children: ReactNode }): ReactElement {
  const t = useT()
  const { levels, recent } = useStore(desk.store, ({ library }) => library)
  const golds = levels.filter(({ best }) => best?.medal === 'gold').length
  useKeyContext('home')
  return (
    <main className="home">
      <div className="home-side">
        <div className="brand">
          <TilePicture brush="tank" size={56} />
          <div>
            <h1>{t('app.name')}</h1>
            <p className="muted">{t('app.otherName')}</p>
          </div>
        </div>
        <p className="muted">{t('home.tagline')}</p>
        <Continue desk={desk} />
        <div className="home-actions">
          <button data-testid="new-map" onClick={() => void desk.newMap(DEFAULT_SIZE)}>
            <SquarePen />
            {t('new.title')}
          </button>
          <CommandButton id="random" icon={Dices} text />
          <CommandButton id="open" icon={FolderOpen} text />
        </div>
        {recent.length > 0 && (
          <section className="recent">
            <h2>{t('home.recent')}</h2>
            {recent.map(({ path, name }) => (
              <button
                key={path}
                className="quiet"
                title={path}
                onClick={() => void call('openRecent', path).then((outcome) => desk.openFrom(outcome))}
              >
                <FileText />
                <span>{name}</span>
              </button>
            ))}
          </section>
        )}
      </div>
      <div className="home-main">
        <Header detail={t('home.golds', { golds, levels: levels.length })} />
        <div className="chapters">
          {CHAPTERS.map(({ id, levels: ids }) => (
            <section key={id}>
              <h2>{t(`chapter.${id}`)}</h2>
              <div className="cards">
                {levels.map(
                  (level, index) =>
                    ids.some((other) => other === level.id) && (
                      <LevelCard desk={desk} key={level.id} level={level} number={index + 1} />
                    ),
                )}
              </div>
            </section>
          ))}
          {children}
        </div>
      </div>
    </main>
  )
}
