import { Dices, FileText, FolderOpen, Play, SquarePen } from 'lucide-react'
import type { ReactElement } from 'react'
import { DEFAULT_SIZE } from '../../core/map/draft'
import { CHAPTERS } from '../../core/map/levels'
import type { BuiltInLevel } from '../../electron/ipc/contract'
import { Thumbnail } from '../board/Thumbnail'
import { call } from '../bridge'
import { newMap, openFrom, openLevel } from '../document/opening'
import { levelIdOf, titleOf, useDocument } from '../document/store'
import { TilePicture } from '../editor/TilePicture'
import { player } from '../play/runs'
import { useKeyContext } from '../shell/commands'
import { Header } from '../shell/Header'
import { useShell, useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { MedalBadge } from '../ui/MedalBadge'
import { LabsRow } from './LabsRow'

function LevelCard({ level, number }: { level: BuiltInLevel; number: number }): ReactElement {
  const t = useT()
  const { id, draft, par, best } = level
  return (
    <button
      className="card"
      data-testid={`level-${id}`}
      title={t(`lesson.${id}`)}
      onClick={() => void openLevel(level)}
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

/** Back to the map that is open, unless that is a level already won; else on to the first level without a medal. */
function Continue({ levels }: { levels: BuiltInLevel[] }): ReactElement {
  const t = useT()
  const document = useDocument()
  const resumes = document.wasShown && !(levelIdOf(document) && player.store.getState()?.record.reached)
  const next =
    levels.find(({ best }) => !best) ?? levels.find(({ best }) => best?.medal !== 'gold') ?? levels[0]
  const isNew = !resumes && levels.every(({ best }) => !best)
  return (
    <button
      className="primary continue"
      data-testid="continue"
      autoFocus
      onClick={() => (resumes ? useShell.setState({ screen: 'map' }) : void openLevel(next))}
    >
      <Play />
      <span>
        <strong>{t(isNew ? 'home.start' : 'home.continue')}</strong>
        <span>{resumes ? titleOf(t, document) : t(`level.${next.id}`)}</span>
      </span>
    </button>
  )
}

export function Home(): ReactElement {
  const t = useT()
  const { levels, recent } = useShell((shell) => shell.library)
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
        <Continue levels={levels} />
        <div className="home-actions">
          <button data-testid="new-map" onClick={() => void newMap(DEFAULT_SIZE)}>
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
                onClick={() => void call('openRecent', path).then(openFrom)}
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
                      <LevelCard key={level.id} level={level} number={index + 1} />
                    ),
                )}
              </div>
            </section>
          ))}
          <LabsRow />
        </div>
      </div>
    </main>
  )
}
