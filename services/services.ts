// Everything that the app does for its page, on whatever platform supplies the ports.
import { describeCause } from '../core/text/describe'
import { answererFor, type Answerer } from './answer'
import { campaignMaps } from './campaign'
import type { CallName, Features, Served } from './contract'
import type { Launch, Library } from './contract/app'
import { lastDrivenIn } from './continue'
import { ask } from './documents/ask'
import { documentHandlers } from './documents/handlers'
import { Opening } from './documents/open'
import { Origins } from './documents/origins'
import type { ServiceContext } from './context'
import { Recovery } from './documents/recovery'
import { Saving } from './documents/save'
import { myMapsHandlers } from './library/handlers'
import type { Files, Ports } from './ports'
import { migrateEarlierStores } from './progress/earlier'
import { progressHandlers } from './progress/handlers'
import { lastPlaceIn } from './progress/last-driven'
import { Progresses } from './progress/progress'
import { studentHandlers } from './progress/student-handlers'
import { puzzleHandlers } from './puzzles/handlers'
import { Days } from './puzzles/days'
import { Runs } from './runs'
import { searchHandlers } from './searches'
import { OwnFiles } from './stores/own-files'
import { Settings } from './stores/settings'
import { Stores } from './stores/store'

/** What a host adds to the features that every host has. */
export interface Host {
  readonly features: Partial<Served>
  /** What the calls of those features must look like. */
  readonly contracts?: Partial<Features>
  /** Called at each start of the page, for what it is to open. */
  arrive(): Promise<Pick<Launch, 'file' | 'interrupted' | 'page'>>
}

export interface Services<HostFiles extends Files = Files> extends ServiceContext<HostFiles> {
  readonly opening: Opening
  readonly saving: Saving
  readonly recovery: Recovery
  /** How to stop the work of a call, where that is not simply the job of the same name. */
  readonly stoppers: Map<CallName, () => unknown>
  serve(this: void, host: Host): Answerer
}

async function mayQuit(context: ServiceContext): Promise<boolean> {
  for (let cause; (cause = await context.stores.flush());) {
    const answer = await ask(context, 'unwritten', describeCause(context.settings.t, cause), [
      'tryAgain',
      'quit',
    ])
    if (answer !== 'tryAgain') return answer === 'quit'
  }
  return true
}

function libraryOf(context: ServiceContext): Library {
  const { progress } = context
  return {
    levels: campaignMaps().map(({ level, ...map }) => ({
      ...map,
      best: progress.on(null, level).recall().best,
    })),
    lastDriven: lastDrivenIn(context),
  }
}

export function createServices<HostFiles extends Files>(ports: Ports<HostFiles>): Services<HostFiles> {
  const { storage, clipboard, jobs, digest, pageProgram, systemLanguage } = ports
  /** The settings are read before there is a page to tell. */
  let untold: (() => void)[] | null = []
  const stores = new Stores(storage, (name, event) =>
    untold ? untold.push(() => ports.send(name, event)) : ports.send(name, event),
  )
  const settings = new Settings(stores, systemLanguage)
  const files = ports.files(settings, stores)
  const own = new OwnFiles(stores)
  const context: ServiceContext<HostFiles> = {
    clipboard,
    jobs,
    digest,
    pageProgram,
    stores,
    settings,
    files,
    shelf: ports.shelf({ files, settings, stores, own }),
    progress: new Progresses(stores, digest),
    lastPlace: lastPlaceIn(stores),
    origins: new Origins(files.areDownloads ? stores : null),
    own,
    listed: new Set(),
  }
  const opening = new Opening(context)
  const documents = { opening, saving: new Saving(context), recovery: new Recovery(context, opening) }
  const days = new Days(stores, jobs)
  const stoppers: Services['stoppers'] = new Map()
  const runs = new Runs(context.progress)

  function serve(host: Host): Answerer {
    const served: Partial<Served> = {
      documents: documentHandlers(context, { ...documents, days }),
      runs: {
        startRun: (request) => runs.start(request),
        intend: (request) => runs.intend(request),
        previewClick: (request) => runs.previewClick(request),
        previewSketch: (request) => runs.previewSketch(request),
      },
      progress: progressHandlers(context),
      students: studentHandlers(context.progress),
      myMaps: myMapsHandlers(context, documents.saving),
      searches: searchHandlers(jobs),
      puzzles: puzzleHandlers(context, days),
      app: {
        async launch() {
          void migrateEarlierStores(stores, digest)
          for (const tell of untold ?? []) tell()
          untold = null
          return {
            ...(await host.arrive()),
            features: Object.keys(served),
            preferences: settings.current.preferences,
            systemLanguage: systemLanguage(),
            library: libraryOf(context),
            // A browser has put any unsaved work in My maps.
            offers: files.areDownloads ? [] : documents.recovery.offers(),
          }
        },
        library: () => libraryOf(context),
        setPreferences: (changes) => settings.changePreferences(changes),
        async stop(name) {
          jobs.stop(name)
          await stoppers.get(name as CallName)?.()
        },
        mayQuit: () => mayQuit(context),
        readClipboard: () => clipboard.readText(),
        copyText: (text) => clipboard.writeText(text),
        copyPicture: (png) => clipboard.writePng(png),
      },
      ...host.features,
    }
    return answererFor(served, host.contracts)
  }
  return { ...context, ...documents, stoppers, serve }
}
