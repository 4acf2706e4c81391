import type { ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import { isScreen, placeAt } from '../../core/place'
import { describeCause } from '../../core/text/describe'
import type { Launch } from '../../services/contract/app'
import { DroppedDialog, RestoreDialog } from '../home/FileDialogs'
import { Desk } from '../model/desk'
import { hostedLabs } from '../model/documents'
import type { OpenQuestion } from '../model/intake'
import { call, on, PAGE_BRIDGE, Superseded } from '../platform/bridge'
import { hasDialog, showDialog } from '../platform/dialogs'
import { has, hostingPage, servedFeatures, webPage } from '../platform/features'
import { listenForInput } from '../platform/input'
import { dismiss, notify, useNotices } from '../platform/notices'
import { closeOverlay, watchPopovers } from '../platform/overlays'
import { usePreferences } from '../platform/preferences'
import { t, useSystemLanguage } from '../platform/words'
import { startMusic } from '../sound/music'
import { watchDisplay } from '../ui/display'
import { dropStrayClicks } from '../ui/double-click'
import { App } from './App'
import { CaseDialog } from './CaseDialog'
import type { Features } from './features'
import { listenForStatus } from './status'
import { SymbolsDialog } from './SymbolsDialog'

function reportFault(fault: unknown): void {
  if (fault instanceof Superseded) return
  notify({ topic: 'fault', isError: true, text: t('notice.unexpected', { detail: String(fault) }) })
}

function listenForDrops(desk: Desk): void {
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    const text = event.dataTransfer?.getData('text/plain')
    if (files.length === 0 && (!text || event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    void desk.openDropped(files.length > 0 ? files : (text ?? ''))
  })
}

function listenToMain(desk: Desk): void {
  on('opened', (outcome) => void desk.openFrom(outcome))
  on('closeRequested', () => void desk.answerCloseRequest())
}

/** These may come while the page is still asking for the user's language, and so wait for `ready`. */
function listenToStores(ready: Promise<unknown>): void {
  const warn = (topic: string, text: () => string, place?: string): void =>
    void ready.then(() => {
      const action =
        place && !webPage() ? { text: t('notice.copyPlace'), run: () => call('copyText', place) } : undefined
      notify({ topic, isError: true, isLasting: true, text: text(), action })
    })
  on('setAside', ({ subject, where }) =>
    warn(`setAside ${subject}`, () => t('notice.setAside', { what: t(`stored.${subject}`) }), where),
  )
  on('storeFailed', ({ subject, cause }) =>
    warn('store', () =>
      t(cause === 'BROWSER_FULL' ? 'kept.progressFull' : 'notice.storeFailed', {
        what: t(`stored.${subject}`),
        cause: describeCause(t, cause),
      }),
    ),
  )
  on('storesRecovered', () => dismiss('store'))
}

async function launchPage(): Promise<Launch> {
  const launch = await call('launch', null)
  servedFeatures.setState(launch.features, true)
  hostingPage.setState(launch.page ?? null, true)
  useSystemLanguage.setState(launch.systemLanguage, true)
  usePreferences.setState(launch.preferences)
  return launch
}

/** The music waits for a first touch, so opening the app in a quiet room is safe. */
function startMusicOnTouch(): void {
  const touched = new AbortController()
  touched.signal.addEventListener('abort', () => startMusic())
  for (const event of ['click', 'keydown']) window.addEventListener(event, () => touched.abort(), touched)
}

/** Picks up where a page that died left off, and opens the file that the app was started with. */
async function openAtLaunch(desk: Desk, { interrupted, offers, file }: Launch): Promise<void> {
  const offer = offers.find(({ documentId }) => documentId === interrupted?.unsavedId)
  if (offer) await desk.offers.restore(offer.documentId)
  const place = interrupted && placeAt(interrupted.address, new Date())
  if (place && !isScreen(place)) await desk.travel.resume(place)
  await desk.openFrom(file)
}

function dialogFor(desk: Desk, question: OpenQuestion): ReactElement {
  switch (question.kind) {
    case 'cases':
      return <CaseDialog key={question.documentId} question={question} />
    case 'symbols':
      return <SymbolsDialog key={question.documentId} question={question} />
    case 'backup':
      return <RestoreDialog desk={desk} {...question} />
    case 'several':
      return <DroppedDialog desk={desk} scan={question} />
  }
}

function render(desk: Desk, features: Features): void {
  const root = createRoot(
    document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })),
    {
      // React leaves a blank window behind, but the work is on the desk, so the home screen can lead back to it.
      onUncaughtError(fault) {
        console.error(fault)
        if (desk.store.getState().screen === 'home' && !hasDialog()) return
        showDialog(null)
        if (webPage()?.isConfined) void desk.back()
        else desk.where.showScreen('home')
        if (desk.open?.kind === 'map') desk.open.enterManual()
        reportFault(fault)
        root.render(<App desk={desk} features={features} />)
      },
    },
  )
  root.render(<App desk={desk} features={features} />)
}

/** The first render waits for the first place, unless a notice must say that its puzzle is being composed. */
async function untilOpenedOrComposing(opening: Promise<unknown>): Promise<void> {
  const told = new Promise((resolve) =>
    useNotices.subscribe(
      ({ notices }) => notices.some(({ topic }) => topic === 'composing') && resolve(null),
    ),
  )
  await Promise.race([opening.catch(reportFault), told])
}

/** A mouse's Back and Forward buttons, which a browser handles by itself. */
function listenForMouseButtons(desk: Desk): void {
  const [BACK, FORWARD] = [3, 4]
  window.addEventListener('mouseup', ({ button }) => {
    if ((button === BACK || button === FORWARD) && !closeOverlay())
      void desk.travel.step(button === BACK ? -1 : 1)
  })
}

/** `arrive` opens the first place, for a host that has an address. */
export async function start(features: Features, arrive?: (desk: Desk) => Promise<unknown>): Promise<Desk> {
  window.addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Superseded) event.preventDefault()
    else reportFault(event.reason)
  })
  hostedLabs.setState(features.labs?.models ?? null, true)
  const launching = launchPage()
  listenToStores(launching)
  const launch = await launching
  const desk: Desk = new Desk(PAGE_BRIDGE, launch, (question) => showDialog(dialogFor(desk, question)))

  watchDisplay()
  listenToMain(desk)
  listenForDrops(desk)
  dropStrayClicks()
  listenForInput()
  if (has('window')) listenForStatus(desk)
  if (!webPage()) listenForMouseButtons(desk)
  watchPopovers()
  await untilOpenedOrComposing(arrive ? arrive(desk) : openAtLaunch(desk, launch))
  render(desk, features)
  startMusicOnTouch()
  return desk
}
