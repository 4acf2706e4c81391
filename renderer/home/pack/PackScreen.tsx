import { Ellipsis, Plus, Share2, SquarePen } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { PersonalBest } from '../../../core/coach/medal'
import { NO_ATTEMPT } from '../../../core/map/attempt'
import { starterDraft } from '../../../core/map/draft'
import { checkLevel } from '../../../core/map/draft'
import type { Size } from '../../../core/map/geometry'
import type { Pack } from '../../../core/map/pack'
import { packResult } from '../../../core/text/result'
import { CopyResult, SaveAndShare, ShareDialog } from '../../map/Share'
import type { Desk } from '../../model/desk'
import { outwardTitle } from '../../model/outward-title'
import type { PackModel } from '../../model/pack'
import { nextToPlay } from '../../model/series'
import { copyAsText } from '../../model/sharing'
import { useCommands } from '../../platform/commands'
import { showDialog } from '../../platform/dialogs'
import { has } from '../../platform/features'
import { useCall } from '../../platform/useCall'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { TextField } from '../../ui/fields'
import { Header } from '../../ui/Header'
import { Menu } from '../../ui/Menu'
import { NewMapDialog } from '../../ui/NewMapDialog'
import { UndoButtons } from '../../ui/UndoButtons'
import { Stat } from '../../ui/Workspace'
import { About, PlayButton, SeriesPage } from '../SeriesPage'
import { ExamDialog } from './ExamDialog'
import { HandOut, handOutItems } from './HandOut'
import { ChooseMapsDialog } from './ChooseMapsDialog'
import { PackCards } from './PackCards'

interface Props {
  desk: Desk
  pack: PackModel
}

function usePack(pack: PackModel): Pack {
  return useStore(pack.edits.store, ({ history }) => history.content)
}

/** Null for a map that has no finish, or cannot be played. */
function useBests(maps: Pack['maps']): (PersonalBest | null)[] | undefined {
  const checked = useMemo(() => maps.map(({ draft }) => checkLevel(draft)), [maps])
  const levels = useMemo(() => checked.flatMap((level) => (level.ok ? [level.value] : [])), [checked])
  const found = useCall('progressOn', { player: null, levels }).reply?.values()
  return found && checked.map((level) => (level.ok && found.next().value?.best) || null)
}

function PlayPanel({ desk, pack }: Props): ReactElement {
  const t = useT()
  const content = usePack(pack)
  const { maps } = content
  const bests = useBests(maps)
  if (!bests) return <About pack={content} />
  const next = nextToPlay(bests)
  return (
    <>
      <Stat label={t('pack.golds')} tone="player" testId="golds">
        {`${bests.filter((best) => best?.medal === 'gold').length} / ${maps.length}`}
      </Stat>
      {maps.length > 0 && (
        <PlayButton
          text={t(bests.some(Boolean) ? 'home.continue' : 'pack.play')}
          onPlay={() => desk.play(pack, next)}
        />
      )}
      {bests.some(Boolean) && (
        <CopyResult
          file={() => pack.shared()}
          describe={(link) => packResult(t, outwardTitle(pack), bests, link)}
        />
      )}
      <About pack={content} />
    </>
  )
}

/** Most packs are for friends, so Hand out leads only on one that is meant as a homework. */
function WaysOut({ desk, pack }: Props): ReactElement | null {
  const t = useT()
  const { maps, homework, vary } = usePack(pack)
  const isForClass = useStore(pack.store, (state) => state.isForClass)
  if (has('classroom') && (isForClass || homework || vary)) return <HandOut desk={desk} pack={pack} />
  if (maps.length === 0) return null
  return (
    <div className="button-row">
      <CommandButton id="share" icon={Share2} text className="primary" testId="share-pack" />
      {has('classroom') && (
        <Menu label={t('page.more')} icon={Ellipsis} items={handOutItems(desk, pack, t)} testId="pack-menu" />
      )}
    </div>
  )
}

function EditPanel({ desk, pack }: Props): ReactElement {
  const t = useT()
  const content = usePack(pack)
  const { past, future } = useStore(pack.edits.store, ({ history }) => history)
  useCommands('view', {
    undo: { run: () => pack.edits.travel('undo'), idle: past.length === 0 },
    redo: { run: () => pack.edits.travel('redo'), idle: future.length === 0 },
  })
  const addBlank = (size: Size): void => {
    if (pack.add([{ draft: starterDraft(size), attempt: NO_ATTEMPT }]))
      void desk.play(pack, pack.maps.length - 1, 'edit')
  }
  return (
    <>
      <div className="button-row">
        <button
          className={content.maps.length === 0 ? 'primary' : undefined}
          data-testid="add-maps"
          onClick={() => showDialog(<ChooseMapsDialog desk={desk} />)}
        >
          <Plus />
          {t('pack.add')}
        </button>
        <button data-testid="add-blank" onClick={() => showDialog(<NewMapDialog onCreate={addBlank} />)}>
          <SquarePen />
          {t('command.new')}
        </button>
      </div>
      {(['name', 'author', 'note'] as const).map((field) => (
        <TextField
          key={field}
          label={t(`editor.${field}`)}
          value={content[field]}
          onChange={(text) => pack.change({ [field]: text }, field)}
        />
      ))}
      <WaysOut desk={desk} pack={pack} />
    </>
  )
}

export function PackScreen({ desk, pack }: Props): ReactElement {
  const t = useT()
  const { maps } = usePack(pack)
  const mode = useStore(pack.store, (state) => state.mode)
  const title = useStore(pack.keeper.store, () => pack.title())
  const showPicture = (): void => showDialog(<ExamDialog pack={pack} />)
  useCommands('screen', {
    save: () => pack.keeper.save('save'),
    saveAs: () => pack.keeper.save('saveAs'),
    share: () =>
      showDialog(
        <ShareDialog name={title} file={pack.shared()} keeper={pack.keeper} showPicture={showPicture} />,
      ),
    exportPicture: showPicture,
    copy: () => copyAsText(desk.bridge, pack.shared()),
    modeEdit: { run: () => pack.store.setState({ mode: 'edit' }), checked: mode === 'edit' },
    modeManual: { run: () => pack.store.setState({ mode: 'manual' }), checked: mode === 'manual' },
  })
  const tabs = (
    <nav className="segmented is-large" aria-label={t('map.modes')}>
      <CommandButton id="modeEdit" text={t('pack.edit')} testId="mode-edit" />
      <CommandButton id="modeManual" text={t('pack.play')} testId="mode-manual" />
    </nav>
  )
  const Panel = mode === 'edit' ? EditPanel : PlayPanel
  return (
    <>
      <Header title={title} detail={t('pack.count', { count: maps.length })} tabs={tabs}>
        {mode === 'edit' && <UndoButtons className="quiet" />}
        <SaveAndShare keeper={pack.keeper} />
      </Header>
      <SeriesPage panel={<Panel desk={desk} pack={pack} />}>
        {maps.length === 0 && <p className="muted">{t('pack.empty')}</p>}
        <PackCards desk={desk} pack={pack} maps={maps} mode={mode} />
      </SeriesPage>
    </>
  )
}
