// Joins the services to the window, the menu and the system's events.
import { app, nativeTheme } from 'electron'
import { serve } from '../ipc/serve'
import { Pool } from '../jobs/pool'
// oxlint-disable-next-line import/default -- the bundler supplies this export
import createWorker from '../jobs/worker?nodeWorker'
import { createServices } from '../services'
import { copyPicture } from './copy-picture'
import { AppMenu } from './menu'
import { nativeDesktop } from './native'
import { projectorHandlers, watchProjector } from './projector'
import { secureBeforeReady, secureSession } from './security'
import { MainWindow } from './window'

const WARM_UP_DELAY_MS = 1000

export function start(file: string | undefined): void {
  const window = new MainWindow()
  const desktop = nativeDesktop(window, (isShown) => menu.notePanel(isShown))
  const pool = new Pool(createWorker, (job, work, range) => window.send('progress', { job, work, range }))
  const services = createServices(desktop, pool)
  const { settings, opening } = services
  /** Files that were asked for before a page could hear of them. */
  const waiting = file ? [file] : []

  const requestOpen = (path: string): void => {
    if (window.isListening()) void opening.path(path).then((outcome) => window.send('opened', outcome))
    else waiting.push(path)
  }
  const menu: AppMenu = new AppMenu(() => ({
    t: settings.t,
    recent: settings.current.recent,
    onCommand: (id) => window.send('command', id),
    onRecent: requestOpen,
  }))
  const showWindow = (): void => {
    if (window.current?.isMinimized()) window.current.restore()
    if (window.current) return window.current.focus()
    window.open(settings.current.placement, (placement) => settings.change({ placement }))
    watchProjector(window, settings)
  }
  const openFromOutside = (path: unknown): void => {
    if (typeof path === 'string') requestOpen(path)
    if (app.isReady()) showWindow()
  }
  const applySettings = (): void => {
    const { theme } = settings.current.preferences
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
    menu.refresh()
  }

  secureBeforeReady()
  app.on('second-instance', (_event, _argv, _folder, data) =>
    openFromOutside((data as { file?: unknown } | null)?.file),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFromOutside(path)
  })
  app.on('before-quit', () => (window.isQuitting = true))
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void services.finish().then(() => app.exit())
  })
  app.once('ready', () => {
    secureSession()
    serve(window, {
      ...services.handlers,
      ...projectorHandlers(window, settings),
      copyPicture,
      launch: () => services.launch(waiting.splice(0), window.takeInterrupted()),
      setStatus: (status) => {
        window.setStatus(status)
        menu.showStatus(status)
        waiting.splice(0).forEach(requestOpen)
      },
      editText: (command) => window.current?.webContents[command](),
      requestQuit: () => app.quit(),
      answerClose: (agreed) => window.answerClose(agreed),
    })
    settings.onChange = applySettings
    applySettings()
    showWindow()
    // The levels are read while the page loads. The worker and the tidying wait until the page is up.
    setImmediate(services.prepare)
    setTimeout(() => {
      pool.warmUp()
      void services.tidy()
    }, WARM_UP_DELAY_MS)
    if (import.meta.env.MODE === 'development')
      void import('./reload').then(({ reloadOnBuild }) => reloadOnBuild(window))
  })
}
