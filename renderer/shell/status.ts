import { useEffect } from 'react'
import { COMMAND_IDS, COMMANDS } from '../../core/commands/table'
import { call } from '../bridge'
import { useAvailability } from './commands'
import { isTyping } from './input'
import { t, useShell } from './store'
import { guards, type Work } from './work'

let shown: Work | null = null
let sent = ''

/** Tells the main process what the title bar and the menus should show. */
export function publishStatus(): void {
  const commands = useAvailability.getState()
  const unsaved = [...guards].map(({ work }) => work).filter((work) => work.isUnsaved())
  const named = shown ?? unsaved.at(0)
  const hasDialog = useShell.getState().dialog !== null
  const status = {
    title: named ? `${named.isUnsaved() ? '● ' : ''}${named.title()} – ${t('app.name')}` : t('app.name'),
    documentId: (named?.isUnsaved() ? named : unsaved.at(0))?.documentId() ?? null,
    unsaved: unsaved.length > 0,
    enabled: COMMAND_IDS.filter(
      (id) =>
        (COMMANDS[id].editsText && isTyping()) || (commands[id]?.enabled && (!hasDialog || id === 'quit')),
    ),
    checked: COMMAND_IDS.filter((id) => commands[id]?.checked),
  }
  if (JSON.stringify(status) === sent) return
  sent = JSON.stringify(status)
  void call('setStatus', status)
}

export function listenForStatus(): void {
  useAvailability.subscribe(publishStatus)
  useShell.subscribe(publishStatus)
  for (const event of ['focusin', 'focusout']) window.addEventListener(event, publishStatus)
}

/** Names the window after a document for as long as the calling screen is up. */
export function useWindowTitle(work: Work): void {
  useEffect(() => {
    shown = work
    publishStatus()
    return () => {
      shown = null
      publishStatus()
    }
  }, [work])
}
