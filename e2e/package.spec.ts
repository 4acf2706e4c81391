import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { FuseState } from '@electron/fuses/dist/constants.js'
import manifest from '../package.json' with { type: 'json' }
import { ROOT } from './app'
import { withDebugger } from './debugger'
import { expect, Folder, test } from './fixtures'
import {
  environmentIn,
  isRoot,
  openInSandbox,
  ORDINARY_USER,
  succeeds,
  WITHOUT_NAMESPACES,
} from './ordinary-user'

const SANDBOXED = { isRoot: false, hasOwnNamespace: true, filtersSystemCalls: true }

test.skip(process.platform !== 'linux', 'tar.gz is the package for Linux')

/** Unpacking takes seconds, so the tests share one copy. The last of them changes it. */
let unpacked: Folder | undefined
let home: string

test.beforeAll(() => {
  test.setTimeout(300_000)
  const env = { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' }
  execFileSync(process.execPath, [join(ROOT, 'build/package.mjs'), 'tar.gz'], { env })
  unpacked = new Folder()
  chmodSync(unpacked.root, 0o755)
  const name = `tankwar-${manifest.version}-linux-${process.arch}`
  execFileSync('tar', ['-xzf', join(ROOT, 'dist', `${name}.tar.gz`), '-C', unpacked.root])
  home = unpacked.path(readdirSync(unpacked.root)[0])
})

test.afterAll(() => unpacked?.remove())

test('the tar.gz, unpacked outside the checkout, opens a map and plays it to the star without the network', async ({
  folder,
}) => {
  const asar = join(home, 'resources/app.asar')
  expect(statSync(asar).size).toBeLessThan(5_000_000)
  expect(
    listPackage(asar, { isPack: false }).filter(
      (path) => !/^\/(package\.json|out(\/(main|page|preload|renderer).*)?)$/.test(path),
    ),
  ).toEqual([])
  expect(listPackage(asar, { isPack: false })).toContain('/out/page/page.js')
  const executable = join(home, 'tankwar-app')
  expect(await getCurrentFuseWire(`${executable}.bin`)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
  })

  const args = [
    `--user-data-dir=${folder.path('profile')}`,
    `--log-net-log=${folder.path('net.json')}`,
    folder.map('map.tank', 'TBSX'),
  ]
  await withDebugger(executable, args, async (attach) => {
    const page = await attach()
    await expect(page.getByTestId('best')).toHaveText('7')
    await page.getByTestId('mode-auto').click()
    await page.getByTestId('confirm').click()
    await expect(page.getByTestId('tank')).toHaveText('3, 0')
  })
  const { events } = JSON.parse(readFileSync(folder.path('net.json'), 'utf8')) as {
    events: { params?: { url?: string } }[]
  }
  expect(events.flatMap(({ params }) => params?.url ?? [])).toEqual([])
})

test('an ordinary user starts it with the sandbox on', async ({ folder }) => {
  const probe = [...ORDINARY_USER, 'unshare', '--user', '--map-root-user', 'true']
  test.skip(!succeeds(probe), 'this system denies user namespaces')
  expect(await openInSandbox([...ORDINARY_USER, join(home, 'tankwar-app')], folder)).toEqual(SANDBOXED)
})

test('where user namespaces are denied, it prints a fix after which it starts with the sandbox on', async ({
  folder,
}) => {
  test.skip(!isRoot || !succeeds([...WITHOUT_NAMESPACES, 'true']), 'only root can deny them to one process')
  test.skip(succeeds(['findmnt', '-T', folder.root, '-O', '+nosuid']), 'the temporary folder ignores setuid')
  const command = [...WITHOUT_NAMESPACES, join(home, 'tankwar-app')]
  const { status, stderr } = spawnSync(command[0], command.slice(1), {
    env: environmentIn(folder),
    encoding: 'utf8',
  })
  expect([status, stderr]).toEqual([2, expect.stringMatching(/sudo chown.*--no-sandbox/s)])

  execFileSync('sh', ['-c', `sudo() { "$@"; }; ${/sudo chown.*/.exec(stderr)?.[0]}`])
  expect(await openInSandbox(command, folder)).toEqual(SANDBOXED)
})
