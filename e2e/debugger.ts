import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { createInterface } from 'node:readline'
import { chromium, type Page } from '@playwright/test'

/** Runs a packaged app. Its fuses shut out Playwright's usual way in, so this attaches as a debugger would. */
export async function withDebugger<Value>(
  executable: string,
  args: string[],
  work: (attach: () => Promise<Page>) => Promise<Value>,
) {
  const child = spawn(executable, [...args, '--no-sandbox', '--remote-debugging-port=0'], {
    cwd: tmpdir(),
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const ended = once(child, 'exit')
  const address = new Promise<string>((resolve) => {
    createInterface(child.stderr).on(
      'line',
      (line) => line.includes('ws://') && resolve(line.slice(line.indexOf('ws://'))),
    )
  })
  try {
    return await work(async () => {
      const [context] = (await chromium.connectOverCDP(await address)).contexts()
      return context.pages().at(0) ?? context.waitForEvent('page')
    })
  } finally {
    child.kill()
    await ended
  }
}
