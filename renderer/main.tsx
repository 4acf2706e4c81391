import { createRoot } from 'react-dom/client'
import { describeCause } from '../core/text/describe'
import { loadKonva } from './board/konva'
import { on, Superseded } from './bridge'
import { openDropped, openFrom, restoreOffer } from './document/opening'
import { followDocument } from './play/follow'
import { setMode } from './play/mode'
import { App } from './shell/App'
import { answerCloseRequest } from './shell/guard'
import { listenForInput } from './shell/input'
import { notify } from './shell/notices'
import { listenForStatus } from './shell/status'
import { launch, t, useShell } from './shell/store'
import { startMusic } from './sound/music'
import './styles/index.css'

function reportFault(fault: unknown): void {
  notify({ topic: 'fault', isError: true, text: t('notice.unexpected', { detail: String(fault) }) })
}

window.addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof Superseded) event.preventDefault()
  else reportFault(event.reason)
})

window.addEventListener('dragover', (event) => event.preventDefault())
window.addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files.item(0)
  const text = event.dataTransfer?.getData('text/plain')
  if (!file && (!text || event.target instanceof HTMLInputElement)) return
  event.preventDefault()
  void openDropped(file ?? text ?? '')
})

on.opened((outcome) => void openFrom(outcome))
on.closeRequested(() => void answerCloseRequest())
on.storeFailed(({ fileName, cause }) => {
  notify({
    topic: 'store',
    isError: true,
    text: t('notice.storeFailed', { fileName, cause: describeCause(t, cause) }),
  })
})

followDocument()
listenForInput()
listenForStatus()
for (const path of launch.setAside)
  notify({ topic: path, isError: true, text: t('notice.setAside', { path }) })
if (launch.library.offers.some(({ documentId }) => documentId === launch.interrupted)) {
  await restoreOffer(launch.interrupted ?? '')
}
for (const outcome of launch.files) await openFrom(outcome)

const root = createRoot(
  document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })),
  {
    // React leaves a blank window behind, but the work is in the stores, so the home screen can lead back to it.
    onUncaughtError(fault) {
      console.error(fault)
      if (useShell.getState().screen === 'home' && !useShell.getState().dialog) return
      useShell.setState({ screen: 'home', dialog: null })
      setMode({ kind: 'edit' })
      reportFault(fault)
      root.render(<App />)
    },
  },
)
root.render(<App />)
requestAnimationFrame(() => requestIdleCallback(() => void loadKonva(), { timeout: 200 }))
window.addEventListener('click', startMusicOnce)
window.addEventListener('keydown', startMusicOnce)

/** The music waits for a first touch, so opening the app in a quiet room is safe. */
function startMusicOnce(): void {
  window.removeEventListener('click', startMusicOnce)
  window.removeEventListener('keydown', startMusicOnce)
  startMusic()
}
