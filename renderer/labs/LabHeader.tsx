import { ClipboardPaste, FolderOpen, Save } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { LabName } from '../../core/terms/labs'
import type { Camera } from '../board/camera'
import { useZoomCommands } from '../board/zoom'
import { call } from '../bridge'
import { openFrom } from '../document/opening'
import { useCommands } from '../shell/commands'
import { Header } from '../shell/Header'
import { dismiss } from '../shell/notices'
import { useWindowTitle } from '../shell/status'
import { useT } from '../shell/store'
import { CommandButton } from '../ui/CommandButton'
import { DOCUMENTS, leaveLab } from './documents'
import { MODE_COMMANDS, type LabMode, type Tabs } from './tabs'

interface Props<Mode extends LabMode> {
  lab: LabName
  detail: string
  camera: Camera
  tabs: Tabs<Mode>
  mode: Mode
  onMode(this: void, mode: NoInfer<Mode>): void
}

/** What every lab has in every mode: its tabs, its file and the way home. */
export function LabHeader<Mode extends LabMode>(props: Props<Mode>): ReactElement {
  const { lab, detail, camera, tabs, mode, onMode } = props
  const t = useT()
  const document = DOCUMENTS[lab]
  const fileName = useStore(document.store, (state) => state.fileName)
  useWindowTitle(document.guard.work)
  useZoomCommands(camera)
  useEffect(() => dismiss('edit'), [mode])
  useCommands({
    home: leaveLab,
    save: () => document.save('save'),
    saveAs: () => document.save('saveAs'),
    paste: async () => openFrom(await call('openLabText', { lab, text: await call('readClipboard', null) })),
    ...Object.fromEntries(
      tabs.map(([tab]) => [MODE_COMMANDS[tab], { run: () => onMode(tab), checked: tab === mode }]),
    ),
  })
  const nav = (
    <nav className="segmented is-large" aria-label={t('map.modes')}>
      {tabs.map(([tab, text]) => (
        <CommandButton key={tab} id={MODE_COMMANDS[tab]} text={t(text)} testId={`mode-${tab}`} />
      ))}
    </nav>
  )
  return (
    <Header title={t(`${lab}.name`)} detail={fileName ? `${fileName} · ${detail}` : detail} tabs={nav}>
      <CommandButton id="open" icon={FolderOpen} className="quiet" />
      <CommandButton id="paste" icon={ClipboardPaste} className="quiet" />
      <CommandButton id="save" icon={Save} className="quiet" />
    </Header>
  )
}
