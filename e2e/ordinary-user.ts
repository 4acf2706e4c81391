// Starts a packaged Linux app as its users do: not as root, and with no switch that turns the sandbox off.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { expect, type Folder } from './fixtures'

export const isRoot = process.getuid?.() === 0

/** Words to put before a command. Root hands it to the user "nobody". */
export const ORDINARY_USER = isRoot
  ? ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups']
  : ['env']

/** The kernel denies user namespaces inside a chroot. This one shows the same files, and only its command sees it. */
const IN_CHROOT = 'mount --rbind / /mnt && exec chroot /mnt "$@"'
export const WITHOUT_NAMESPACES = ['unshare', '--mount', 'sh', '-c', IN_CHROOT, 'sh', ...ORDINARY_USER]

export function succeeds([program, ...args]: string[]): boolean {
  return spawnSync(program, args).status === 0
}

/** Lets that user into the test's folder and onto the display. */
export function environmentIn(folder: Folder): NodeJS.ProcessEnv {
  const { PATH, DISPLAY, WAYLAND_DISPLAY, XDG_RUNTIME_DIR, XAUTHORITY } = process.env
  mkdirSync(folder.path('home'), { recursive: true })
  chmodSync(folder.root, 0o755)
  const cookie = XAUTHORITY && folder.write('home/.Xauthority', readFileSync(XAUTHORITY))
  if (isRoot) execFileSync('chown', ['-R', '65534:65534', folder.path('home')])
  const display = { DISPLAY, WAYLAND_DISPLAY, XDG_RUNTIME_DIR, XAUTHORITY: cookie }
  return { PATH, ...display, HOME: folder.path('home'), LC_ALL: 'C' }
}

/** Opens a map, and reads the optimum from the page and from the kernel whether the page is in the sandbox. */
export async function openInSandbox(command: string[], folder: Folder) {
  const profile = `home/profile-${crypto.randomUUID()}`
  const [program, ...args] = [
    ...command,
    `--user-data-dir=${folder.path(profile)}`,
    '--remote-debugging-port=0',
    folder.map('sandboxed.tank', 'TBX'),
  ]
  const app = spawn(program, args, { env: environmentIn(folder), cwd: folder.root, stdio: 'ignore' })
  const ended = once(app, 'exit')
  try {
    const portFile = `${profile}/DevToolsActivePort`
    const port = () => existsSync(folder.path(portFile)) && Number.parseInt(folder.read(portFile))
    await expect.poll(port, 'the app has started').toBeTruthy()
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)
    const [context] = browser.contexts()
    const page = context.pages().at(0) ?? (await context.waitForEvent('page'))
    await expect(page.getByTestId('best')).toHaveText('4')

    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
    const statusOf = (type: string) =>
      readFileSync(`/proc/${processInfo.find((info) => info.type === type)?.id}/status`, 'utf8')
    const pidNamespaces = (type: string) =>
      /^NSpid:(.*)/m.exec(statusOf(type))?.[1].trim().split('\t').length ?? 0
    return {
      isRoot: /^Uid:\t0\t/m.test(statusOf('browser')),
      hasOwnNamespace: pidNamespaces('renderer') > pidNamespaces('browser'),
      filtersSystemCalls: /^Seccomp:\t2/m.test(statusOf('renderer')),
    }
  } finally {
    app.kill()
    await ended
  }
}
