import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { digestOf } from '../host/digest'
import { App, type LaunchOptions } from './app'
import { composedAhead } from './composed-ahead'
import { withDisplay } from './display'

export { expect }

/** A test's own folder. It holds the app's profile too, under `profile/`. */
export class Folder {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'tankwar-')))

  path(name: string) {
    return join(this.root, name)
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(this.path(name)), { recursive: true })
    writeFileSync(this.path(name), content)
    return this.path(name)
  }

  /** A .tank file, from keys and rows with / for a line end. */
  map(name: string, text: string) {
    return this.write(name, `tankwar 1\n${text.replaceAll('/', '\n')}\n`)
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8')
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 })
  }

  /** The texts of the runs that the app remembers. */
  runs() {
    const names = existsSync(this.path('profile/progress')) ? readdirSync(this.path('profile/progress')) : []
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => this.read(`profile/progress/${name}`))
      .join()
  }

  recoveries() {
    const names = existsSync(this.path('profile/recovery')) ? readdirSync(this.path('profile/recovery')) : []
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => this.read(`profile/recovery/${name}`))
      .filter((text) => !text.includes('discardedAt'))
  }
}

interface Fixtures {
  folder: Folder
  /** The home screen composes today's puzzle and battle on a first visit. Unless a test turns this off, its profile has them already. */
  hasPuzzlesReady: boolean
  /** Every app started by one test shares a profile, so a second launch is a restart. */
  launch: (options?: Partial<LaunchOptions>) => Promise<App>
  /** Starts the app on `map.tank`, which counts as saved here and so opens in the editor. */
  open: (map: string) => Promise<App>
}

export const test = base.extend<Fixtures, { display: void }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  display: [({}, provide) => withDisplay(provide), { scope: 'worker', auto: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, provide) => {
    const folder = new Folder()
    await provide(folder)
    folder.remove()
  },
  hasPuzzlesReady: [true, { option: true }],
  launch: async ({ folder, hasPuzzlesReady }, provide) => {
    if (hasPuzzlesReady) for (const [name, text] of composedAhead()) folder.write(`profile/${name}`, text)
    const apps: App[] = []
    await provide(async (options) => {
      const app = await App.launch({ profile: folder.path('profile'), ...options })
      apps.push(app)
      return app
    })
    for (const app of apps) await app.kill()
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
  open: ({ folder, launch }, provide) =>
    provide((map) => {
      const file = folder.map('map.tank', map)
      const digests = [digestOf(folder.read('map.tank')).slice(0, 16)]
      folder.write('profile/own-files.json', JSON.stringify({ version: 1, digests }))
      return launch({ file })
    }),
})
