import { spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { basename, resolve } from 'node:path'
import { _electron, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { QUICK_START } from '../build/system.mjs'
import type { CommandId } from '../core/commands/table'

export const ROOT = resolve(import.meta.dirname, '..')

export type Cell = [x: number, y: number]

/** How the next native dialog is answered: a path, or the text of a button. */
type Answer = string | null

declare global {
  var dialogs: { answers: Answer[]; seen: string[] }
}

export interface LaunchOptions {
  profile: string
  file?: string
  env?: Record<string, string>
  args?: string[]
  /** Stands in for the system's. Only Linux would take it from the environment. */
  language?: string
}

/** The real app, driven as a user drives it. Only the native dialogs are stood in for. */
export class App {
  readonly errors: string[] = []
  private readonly child: ChildProcess

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    this.child = electron.process()
    page.setDefaultTimeout(20_000)
    page.on('pageerror', (error) => this.errors.push(String(error.stack)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch({ profile, file, env, language = 'en-US', args = [] }: LaunchOptions): Promise<App> {
    const electron = await _electron.launch({
      args: [ROOT, `--user-data-dir=${profile}`, `--lang=${language}`, ...args, ...(file ? [file] : [])],
      env: { ...(process.env as Record<string, string>), ...QUICK_START, ...env },
      colorScheme: null,
    })
    const app = new App(electron, await electron.firstWindow())
    await app.main(({ dialog }) => {
      globalThis.dialogs = { answers: [], seen: [] }
      const next = (seen: string): Answer => {
        dialogs.seen.push(seen)
        return dialogs.answers.shift() ?? null
      }
      Object.assign(dialog, {
        showOpenDialog: async (_window: unknown, options: Electron.OpenDialogOptions) => {
          const path = next(`open ${options.defaultPath}`)
          return { canceled: !path, filePaths: path ? [path] : [] }
        },
        showSaveDialog: async (_window: unknown, options: Electron.SaveDialogOptions) => {
          const filePath = next(`save ${options.defaultPath}`)
          return { canceled: !filePath, filePath }
        },
        showMessageBox: async (
          _window: unknown,
          { message, buttons = [], cancelId }: Electron.MessageBoxOptions,
        ) => {
          const button = next(message)
          return { response: button ? buttons.indexOf(button) : cancelId }
        },
      })
    })
    await app.page.locator('main').waitFor()
    // Chromium drops the clicks and keys that come before a page's first frame.
    await app.page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0)
    return app
  }

  /**
   * Runs a function in the main process, in a turn of its own. Playwright's plain `evaluate` may interrupt
   * running code there, and then its promise can be collected before it settles.
   */
  main<Value, Argument>(
    run: (electron: typeof Electron.CrossProcessExports, argument: Argument) => Value,
    argument?: Argument,
  ): Promise<Awaited<Value>> {
    const deferred = async (electron: unknown, [source, value]: [string, unknown]) => {
      await new Promise(setImmediate)
      return process.getBuiltinModule('node:vm').runInThisContext(`(${source})`)(electron, value)
    }
    return this.electron.evaluate(deferred, [run.toString(), argument] as [string, unknown])
  }

  id(testId: string): Locator {
    return this.page.getByTestId(testId)
  }

  async answer(...answers: Answer[]): Promise<void> {
    await this.main((_electron, more) => dialogs.answers.push(...more), answers)
  }

  dialogsSeen(): Promise<string[]> {
    return this.main(() => dialogs.seen)
  }

  /** Clicks a native menu item once it is enabled, with the answers to the dialogs that it will open. */
  async menu(id: CommandId | `recent-${number}`, ...answers: Answer[]): Promise<void> {
    await this.answer(...answers)
    const click = () =>
      this.main(({ Menu }, itemId) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(itemId)
        if (item?.enabled) item.click()
        return item?.enabled
      }, id)
    await expect.poll(click, `the menu item ${id} is enabled`).toBe(true)
  }

  /** Opens a file by the menu, and waits until it is on screen. */
  async open(path: string, ...answers: Answer[]): Promise<void> {
    await this.menu('open', path, ...answers)
    await expect.poll(() => this.title()).toContain(basename(path))
  }

  /** Opens a file and asks for the editor and its route, which only one's own maps show by themselves. */
  async edit(path: string, ...answers: Answer[]): Promise<void> {
    await this.open(path, ...answers)
    await this.id('mode-edit').click()
    await expect(this.id('liveRoute')).toBeEnabled()
    if ((await this.id('liveRoute').getAttribute('aria-pressed')) === 'false')
      await this.id('liveRoute').click()
  }

  /** Clicks what gives the best route away, and agrees if the app asks first. */
  async reveal(testId: string): Promise<void> {
    await this.id(testId).click()
    if (await this.id('confirm').isVisible()) await this.id('confirm').click()
  }

  auto(): Promise<void> {
    return this.reveal('mode-auto')
  }

  title(): Promise<string> {
    return this.main(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
  }

  async resize(width: number, height: number): Promise<void> {
    await this.main(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
      { width, height },
    )
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width)
  }

  /** Keys split by spaces. U, D, L and R in `drive` are the arrows, and F fires. */
  async press(keys: string): Promise<void> {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'))
  }

  drive(steering: string): Promise<void> {
    const keys: Record<string, string> = {
      U: 'ArrowUp',
      D: 'ArrowDown',
      L: 'ArrowLeft',
      R: 'ArrowRight',
      F: 'Space',
    }
    return this.press(Array.from(steering, (letter) => keys[letter]).join(' '))
  }

  async view(): Promise<{ x: number; y: number; scale: number }> {
    return this.id('board').evaluate((board) => {
      const [x, y, scale] = String(board.dataset.view).split(' ').map(Number)
      const { left, top } = board.getBoundingClientRect()
      return { x: left + x, y: top + y, scale }
    })
  }

  async hover([column, row]: Cell): Promise<void> {
    const { x, y, scale } = await this.view()
    const [left, top] = [x + (column + 0.5) * scale, y + (row + 0.5) * scale]
    // A pointer's very first event has no movement, so it arrives from a pixel away.
    await this.page.mouse.move(left - 1, top)
    await this.page.mouse.move(left, top)
  }

  /** One jump of the pointer, as in a fast drag. */
  async drag(from: Cell, to: Cell = from, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.hover(from)
    await this.page.mouse.down({ button })
    await this.hover(to)
    await this.page.mouse.up({ button })
  }

  /** A real file, dragged in as from a file manager. */
  async drop(...files: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }

  clipboard(): Promise<string> {
    return this.main(({ clipboard }) => clipboard.readText())
  }

  async setClipboard(text: string): Promise<void> {
    await this.main(({ clipboard }, content) => clipboard.writeText(content), text)
  }

  /** What Copy gives, with / for a line end: the rows in the editor, and the action letters elsewhere. */
  async copied(): Promise<string> {
    await this.setClipboard('?')
    await this.press('Mod+c')
    await expect.poll(() => this.clipboard()).not.toBe('?')
    return (await this.clipboard())
      .replace(/^tankwar 1\n(.+\n)*\n/, '')
      .trim()
      .replaceAll('\n', '/')
  }

  /** Quits as a user does, and waits for the process to end. */
  async quit(...answers: Answer[]): Promise<void> {
    const ended = once(this.child, 'exit')
    await this.answer(...answers)
    await this.main(({ app }) => void setTimeout(() => app.quit()))
    await ended
  }

  /** Ends the app and its helper processes with no warning, as a crash does. */
  async kill(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child
    if (!pid || exitCode !== null || signalCode !== null) return
    const ended = once(this.child, 'exit')
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    else process.kill(-pid, 'SIGKILL')
    await ended
  }
}
