import { useEffect, type ReactElement } from 'react'
import { isLab } from '../../core/terms/labs'
import { call } from '../bridge'
import { CaseDialog } from '../document/CaseDialog'
import { NewDialog, RandomDialog } from '../document/NewDialogs'
import { openFrom, pasteMap } from '../document/opening'
import { SaveRunDialog } from '../document/SaveRunDialog'
import { ResizeDialog } from '../editor/ResizeDialog'
import { Home } from '../home/Home'
import { LazyLab } from '../labs/LazyLab'
import { MapScreen } from '../play/MapScreen'
import { useCommands } from './commands'
import { HelpDialog } from './HelpDialog'
import { focusBoard } from './input'
import { Notices, RecoveryBar } from './NoticeBars'
import { SettingsDialog } from './SettingsDialog'
import { languageIn, setPreferences, showDialog, useShell, type OpenDialog } from './store'

const DIALOGS = {
  new: NewDialog,
  random: RandomDialog,
  resize: ResizeDialog,
  saveRun: SaveRunDialog,
  settings: SettingsDialog,
  help: HelpDialog,
}

function ShownDialog({ dialog }: { dialog: OpenDialog }): ReactElement {
  if (dialog.kind === 'cases') return <CaseDialog key={dialog.documentId} {...dialog} />
  const Shown = DIALOGS[dialog.kind]
  return <Shown />
}

export function App(): ReactElement {
  const screen = useShell((shell) => shell.screen)
  const dialog = useShell((shell) => shell.dialog)
  const offers = useShell((shell) => shell.library.offers)
  const muted = useShell((shell) => shell.preferences.muted)
  const language = useShell(languageIn)

  useEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en'
  }, [language])
  useEffect(() => {
    if (!dialog && !document.activeElement?.matches(':focus-visible')) focusBoard()
  }, [dialog])

  useCommands({
    new: () => showDialog({ kind: 'new' }),
    random: () => showDialog({ kind: 'random' }),
    open: async () =>
      openFrom(await (isLab(screen) ? call('openLabDialog', screen) : call('openDialog', null))),
    paste: screen === 'home' && (async () => pasteMap(await call('readClipboard', null))),
    quit: () => call('requestQuit', null),
    mute: { run: () => setPreferences({ muted: !muted }), checked: muted },
    language: () => setPreferences({ language: language === 'zh' ? 'en' : 'zh' }),
    settings: () => showDialog({ kind: 'settings' }),
    help: () => showDialog({ kind: 'help' }),
  })

  return (
    <>
      {offers.length > 0 && <RecoveryBar offers={offers} />}
      {screen === 'home' && <Home />}
      {screen === 'map' && <MapScreen />}
      {isLab(screen) && <LazyLab lab={screen} />}
      {dialog && <ShownDialog dialog={dialog} />}
      <Notices />
    </>
  )
}
