// The set-up scripts run in a copy of the project, with Electron's real installer and a mirror on this machine.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'

/** Holds a small text file under each system's name for the program. */
const ARCHIVE = fs.readFileSync('build/testing/electron.zip')
const ARCHIVE_NAME = `electron-v45.0.0-${process.platform}-${process.arch}.zip`

let project: string

function write(path: string, content: string | Buffer) {
  fs.mkdirSync(dirname(join(project, path)), { recursive: true })
  fs.writeFileSync(join(project, path), content)
}

beforeEach(() => {
  project = fs.mkdtempSync(join(tmpdir(), 'tankwar 下载 '))
  const scripts = ['build/download.mjs', 'build/runtime.mjs', 'build/shell.mjs']
  for (const file of [...scripts, 'node_modules/electron/install.js']) write(file, fs.readFileSync(file))
  write('node_modules/electron/package.json', '{ "version": "45.0.0" }')
  const checksum = createHash('sha256').update(ARCHIVE).digest('hex')
  write('node_modules/electron/checksums.json', JSON.stringify({ [ARCHIVE_NAME]: checksum }))
})
afterEach(() => fs.rmSync(project, { recursive: true }))

async function serve(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }
}

const sendArchive: RequestListener = (_request, response) => response.end(ARCHIVE)

function ensureRuntime(mirror: string, options = {}, more = {}) {
  // The user's own mirror, proxy and micromamba must stay out of it.
  const inherited = Object.entries(process.env).filter(([name]) => !/electron|proxy|^path$/i.test(name))
  const env = {
    ...Object.fromEntries(inherited),
    PATH: project,
    NODE_PATH: resolve('node_modules'),
    XDG_CACHE_HOME: join(project, 'cache'),
    electron_config_cache: join(project, 'archives'),
    ELECTRON_INSTALL_ARCH: process.arch,
    ELECTRON_MIRROR: mirror,
    ...more,
  }
  const script = `import('./build/runtime.mjs').then((m) => console.log(m.ensureRuntime(${JSON.stringify(options)}).isOfficial))`
  return new Promise<{ status: unknown; isOfficial: string; said: string }>((done) =>
    execFile(process.execPath, ['-e', script], { cwd: project, env }, (error, stdout, said) =>
      done({ status: error?.code ?? 0, isOfficial: stdout.trim(), said }),
    ),
  )
}

test('Electron comes from the mirror, once, with its progress shown', async () => {
  const asked: unknown[] = []
  const { address } = await serve((request, response) => {
    asked.push(request.url)
    response.end(ARCHIVE)
  })
  expect(await ensureRuntime(address)).toMatchObject({
    isOfficial: 'true',
    said: expect.stringContaining('0.0 MB of 0.0 MB'),
  })
  expect(await ensureRuntime(address)).toMatchObject({ isOfficial: 'true', said: '' })
  expect(asked).toEqual([`/v45.0.0/${ARCHIVE_NAME}`])
})

const SOON = { TANKWAR_STALL_SECONDS: '1' }

test.each<[string, RequestListener, object, string]>([
  ['never answers', () => {}, SOON, 'nothing arrived for 1 s'],
  [
    'stops half way',
    (_, response) => response.write(ARCHIVE.subarray(0, 99)),
    SOON,
    'nothing arrived for 1 s',
  ],
  ['has no such file', (_, response) => response.writeHead(404).end(), {}, '404'],
  ['hangs up', (request) => request.socket.destroy(), {}, 'other side closed'],
  ['sends another file', (_, response) => response.end('<html>'), {}, 'checksum'],
])('a mirror that %s gets its real error, and the settings are named', async (_, listener, env, reason) => {
  const { status, said } = await ensureRuntime((await serve(listener)).address, {}, env)
  expect([status, said]).toEqual([2, expect.stringContaining(reason)])
  expect(said).toMatch(/could not be downloaded.*ELECTRON_MIRROR.*HTTPS_PROXY/s)
})

test('a proxy is used with no further setting', async () => {
  const mirror = await serve((_, response) => response.writeHead(403).end())
  const origin = await serve(sendArchive)
  const proxy = await serve(sendArchive)
  proxy.server.on('connect', (_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    origin.server.emit('connection', socket)
  })
  expect(await ensureRuntime(mirror.address, {}, { HTTP_PROXY: proxy.address })).toMatchObject({
    isOfficial: 'true',
  })
})

test('an unpacking that was cut short is done again', async () => {
  const { address } = await serve(sendArchive)
  await ensureRuntime(address)
  fs.rmSync(join(project, 'node_modules/electron/path.txt'))
  await ensureRuntime(address)
  expect(fs.existsSync(join(project, 'node_modules/electron/path.txt'))).toBe(true)
})

test.runIf(process.platform === 'linux')(
  'a start keeps to the fallback, and packaging tries again',
  async () => {
    write('cache/tankwar/electron-41.1.0/electron', '')
    const [working, broken] = [await serve(sendArchive), await serve((request) => request.socket.destroy())]
    const packaging = { retriesOfficial: true }
    expect(await ensureRuntime(working.address)).toMatchObject({ isOfficial: 'false', said: '' })
    expect(await ensureRuntime(broken.address, packaging)).toMatchObject({
      isOfficial: 'false',
      said: expect.stringContaining('using Electron 41.1.0'),
    })
    expect(await ensureRuntime(working.address, packaging)).toMatchObject({ isOfficial: 'true' })
  },
)
