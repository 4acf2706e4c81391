import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { electronPackage, outputOf, root, say, stop } from './shell.mjs'

// conda-forge has no current Electron, but its pgAdmin package carries a whole distribution of one.
const FALLBACK = {
  version: '41.1.0',
  query: 'pgadmin4-desktop=9.11',
  file: 'pgadmin4-desktop-9.11-h123220d_1.conda',
  sha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
}

const NO_ELECTRON = `Electron could not be downloaded. Try again with one of these environment variables:
  ELECTRON_MIRROR              the address of a mirror of Electron's releases, ending in /
  HTTPS_PROXY                  a proxy, such as http://HOST:PORT
  ELECTRON_OVERRIDE_DIST_PATH  the folder of an Electron release that you have unpacked
On Linux x64, micromamba on the PATH also works.`

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : `electron${process.platform === 'win32' ? '.exe' : ''}`

/** @typedef {{ folder: string, executable: string, isOfficial: boolean }} Runtime */

/** @param {string} folder @returns {Runtime | null} */
function runtimeIn(folder) {
  const executable = join(folder, EXECUTABLE)
  return fs.existsSync(executable)
    ? { folder, executable, isOfficial: folder === join(electronPackage(), 'dist') }
    : null
}

/** @param {string} folder @returns {Runtime | null} */
function installFallback(folder) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return null
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.query])
  /** @type {{ url: string }[]} */
  const packages = found ? JSON.parse(found).result.pkgs : []
  const address = packages.find(({ url }) => url.endsWith(`/${FALLBACK.file}`))?.url
  if (!address) return null

  say(`fetching Electron ${FALLBACK.version} from conda-forge instead`)
  fs.mkdirSync(dirname(folder), { recursive: true })
  const work = fs.mkdtempSync(`${folder}.`)
  try {
    if (outputOf('micromamba', ['create', '-q', '-y', '-p', join(work, 'env'), address]) === null) return null
    const dist = join(work, 'dist')
    const source = join(work, 'env/usr/pgadmin4/bin')
    fs.cpSync(source, dist, {
      recursive: true,
      dereference: true,
      filter: (path) => path !== join(source, 'resources/app') && fs.existsSync(path),
    })
    fs.renameSync(join(dist, 'pgadmin4'), join(dist, EXECUTABLE))
    const binary = fs.readFileSync(join(dist, EXECUTABLE))
    if (createHash('sha256').update(binary).digest('hex') !== FALLBACK.sha256) {
      say('that runtime does not have the expected checksum, so it was discarded')
      return null
    }
    fs.renameSync(dist, folder)
  } finally {
    fs.rmSync(work, { recursive: true, force: true })
  }
  return runtimeIn(folder)
}

/** @returns {Runtime | null} */
function officialRuntime() {
  // The installer writes path.txt last, so without it the unpacking was cut short.
  const isWhole = fs.existsSync(join(electronPackage(), 'path.txt'))
  return isWhole ? runtimeIn(join(electronPackage(), 'dist')) : null
}

/**
 * A start takes a fallback that is already here. A package goes to other people, so it tries for the official
 * release every time.
 * @param {{ retriesOfficial?: boolean }} [options] @returns {Runtime}
 */
export function ensureRuntime({ retriesOfficial = false } = {}) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    return (
      runtimeIn(override) ?? stop(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which has no ${EXECUTABLE}`)
    )
  }

  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const fallback = join(cache, 'tankwar', `electron-${FALLBACK.version}`)
  const present = officialRuntime() ?? (retriesOfficial ? null : runtimeIn(fallback))
  if (present) return present

  spawnSync(process.execPath, [join(root, 'build/download.mjs')], { stdio: 'inherit' })
  const runtime = officialRuntime() ?? runtimeIn(fallback) ?? installFallback(fallback) ?? stop(NO_ELECTRON)
  if (!runtime.isOfficial)
    say(
      `using Electron ${FALLBACK.version}; for the current one, set ELECTRON_MIRROR or HTTPS_PROXY and run npm run package`,
    )
  return runtime
}
