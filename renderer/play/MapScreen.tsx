import { Flame } from 'lucide-react'
import type { ReactElement } from 'react'
import { Auto } from '../auto/Auto'
import { useZoomCommands } from '../board/zoom'
import { exportPicture } from '../document/picture'
import { exportExercise, mapGuard, save } from '../document/saving'
import { attemptIn, titleOf, useDocument } from '../document/store'
import { Editor } from '../editor/Editor'
import { finishGesture } from '../editor/gestures'
import { gradeFolder, Grading } from '../grading/Grading'
import { Manual } from '../manual/Manual'
import { PersonalBest } from '../manual/PersonalBest'
import { pasteRun } from '../manual/driving'
import { useCommands } from '../shell/commands'
import { Header } from '../shell/Header'
import { useWindowTitle } from '../shell/status'
import { goHome, showDialog, useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { enterManual } from './follow'
import { camera, setMode, usePlay } from './mode'
import { NoRun } from './NoRun'
import { bestRouteIn, useSolve } from './solve'

function ModeView(): ReactElement {
  const mode = usePlay((play) => play.mode)
  const level = usePlay((play) => play.level)
  if (mode.kind === 'edit') return <Editor />
  if (!level.ok) return <NoRun />
  if (mode.kind === 'manual') return <Manual view={mode.view} />
  if (mode.kind === 'personalBest') return <PersonalBest level={level.value} attempt={mode.attempt} />
  return mode.kind === 'auto' ? (
    <Auto view={mode.view} level={level.value} />
  ) : (
    <Grading {...mode} level={level.value} />
  )
}

/** A stroke in progress is kept when the mode changes under it. */
const after = (enter: () => unknown) => (): void => {
  finishGesture()
  enter()
}

export function MapScreen(): ReactElement {
  const t = useT()
  const id = useDocument((document) => document.id)
  const title = useDocument((document) => titleOf(t, document))
  const draft = useDocument((document) => document.history.draft)
  const hasRun = useDocument((document) => attemptIn(document).actions !== '')
  // A pending solve counts, or every stroke would render the whole screen and update the menus twice.
  const mayHaveRoute = useSolve((solve) => solve.status === 'pending' || bestRouteIn(solve) !== null)
  const kind = usePlay((play) => play.mode.kind)
  const showsHeat = usePlay((play) => play.showsHeat)

  useWindowTitle(mapGuard.work)
  useZoomCommands(camera)
  useCommands({
    home: after(goHome),
    save: () => save('save'),
    saveAs: () => save('saveAs'),
    saveRunAs: hasRun && (() => showDialog({ kind: 'saveRun' })),
    exportExercise,
    exportPicture: () => exportPicture(false),
    exportPictureWithRoutes: () => exportPicture(true),
    grade: { run: gradeFolder, idle: !mayHaveRoute },
    paste: kind !== 'edit' && pasteRun,
    modeEdit: { run: () => setMode({ kind: 'edit' }), checked: kind === 'edit' },
    modeManual: { run: after(enterManual), checked: kind === 'manual' || kind === 'personalBest' },
    modeAuto: { run: after(() => setMode({ kind: 'auto', view: 'route' })), checked: kind === 'auto' },
    heatMap: { run: () => usePlay.setState({ showsHeat: !showsHeat }), checked: showsHeat },
  })

  const detail = [
    `${draft.width}×${draft.height}`,
    draft.ammo === null ? t('map.unlimited') : t('count.shells', { count: draft.ammo }),
    ...(draft.turns === 'free' ? [t('map.freeTurns')] : []),
  ]
  const tabs = (
    <nav className="segmented is-large" aria-label={t('map.modes')}>
      <CommandButton id="modeEdit" text testId="mode-edit" />
      <CommandButton id="modeManual" text testId="mode-manual" />
      <CommandButton id="modeAuto" text testId="mode-auto" />
    </nav>
  )
  return (
    <>
      <Header title={title} detail={detail.join(' · ')} tabs={tabs}>
        <CommandButton id="heatMap" icon={Flame} text className="quiet" />
      </Header>
      <ModeView key={id} />
    </>
  )
}
