// The real services with no Electron and no workers, for tests of the page's model.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '../../host/testing/scratch'
import type { Desktop } from '../desktop/desktop'
import { answer } from '../ipc/answer'
import { CALL_NAMES, EVENT_NAMES, type CallName, type Exposed, type Handlers } from '../ipc/contract'
import { Cancelled } from '../jobs/messages'
import type { JobRunner } from '../jobs/pool'
import { WORK } from '../jobs/table'
import { createServices, type Services } from '../services'

/** Jobs run a turn later, so that a newer one can still take the place of an older. */
class DirectJobs implements JobRunner {
  /** The name of each job that was really done. */
  readonly done: string[] = []
  /** Jobs wait for this. */
  gate?: Promise<unknown>
  private readonly newest = new Map<string, object>()

  readonly run: JobRunner['run'] = async (name, request) => {
    const ticket = {}
    this.newest.set(name, ticket)
    await nextTurn()
    await this.gate
    if (this.newest.get(name) !== ticket) throw new Cancelled()
    this.done.push(name)
    return WORK[name](request, () => {})
  }

  cancel(name: string): void {
    this.newest.delete(name)
  }
}

/** One start of the app's main process. Another on the same `root` is a restart. */
export class DirectMain {
  /** For the coming dialogs: a path, or the text of a button. Null cancels. */
  readonly answers: (string | null)[] = []
  /** Each dialog's message, or the path that it suggested. */
  readonly asked: string[] = []
  readonly calls: CallName[] = []
  readonly jobs = new DirectJobs()
  readonly services: Services
  readonly exposed: Exposed
  clipboard = ''

  constructor(
    readonly root = scratchFolder(),
    overrides: Partial<Desktop> = {},
  ) {
    const listeners = new Set<{ name: string; listener: (event: unknown) => void }>()
    const next = (question = ''): string | null => {
      this.asked.push(question.replace(root, '').replaceAll('\\', '/'))
      return this.answers.shift() ?? null
    }
    const desktop: Desktop = {
      folder: (name) => join(root, { userData: 'profile', maps: 'maps', documents: '', home: '' }[name]),
      systemLanguage: () => 'en',
      chooseToOpen: async ({ defaultPath }) => next(defaultPath)?.split('|') ?? [],
      chooseToSave: async ({ defaultPath }) => next(defaultPath),
      ask: async ({ message, buttons = [] }) => buttons.indexOf(next(message) ?? 'Cancel'),
      trash: async (path) => renameSync(path, `${path}.trashed`),
      reveal: () => {},
      openFolder: async () => {},
      readClipboard: async () => this.clipboard,
      writeClipboard: async (text) => void (this.clipboard = text),
      send: (name, event) => listeners.forEach((each) => each.name === name && each.listener(event)),
      ...overrides,
    }
    this.services = createServices(desktop, this.jobs)
    onTestFinished(() => this.services.finish())
    const ignore = (): void => {}
    const handlers: Handlers = {
      ...this.services.handlers,
      launch: () => this.services.launch([], null),
      setStatus: ignore,
      editText: ignore,
      copyPicture: ignore,
      toggleFullScreen: ignore,
      stepTextSize: ignore,
      requestQuit: ignore,
      answerClose: ignore,
    }
    const caller = (name: CallName) => async (request: unknown) => {
      this.calls.push(name)
      return structuredClone(await answer(handlers, name, structuredClone(request)))
    }
    const subscriber = (name: string) => (listener: (event: unknown) => void) => {
      const entry = { name, listener }
      listeners.add(entry)
      return () => listeners.delete(entry)
    }
    this.exposed = {
      calls: Object.fromEntries(CALL_NAMES.map((name) => [name, caller(name)])),
      on: Object.fromEntries(EVENT_NAMES.map((name) => [name, subscriber(name)])),
    } as unknown as Exposed
  }

  path(name: string): string {
    return join(this.root, name)
  }

  /** With / for a line end. */
  write(name: string, text: string): string {
    mkdirSync(dirname(this.path(name)), { recursive: true })
    writeFileSync(this.path(name), text.replaceAll('/', '\n'))
    return this.path(name)
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8').replaceAll('\n', '/')
  }
}
