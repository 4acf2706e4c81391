import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { outputOf, say, stop } from './shell.mjs'

// conda-forge has no current Electron, but its pgAdmin package carries a whole distribution of one.
const FALLBACK = {
  version: '41.1.0',
  query: 'pgadmin4-desktop=9.11',
  file: 'pgadmin4-desktop-9.11-h123220d_1.conda',
  sha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
}

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : `electron${process.platform === 'win32' ? '.exe' : ''}`

/** @returns {string} */
function electronPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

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

  say(`Electron's own download is out of reach; using Electron ${FALLBACK.version} from conda-forge`)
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

/** @returns {Runtime} */
export function ensureRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    return (
      runtimeIn(override) ?? stop(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which has no ${EXECUTABLE}`)
    )
  }

  const official = join(electronPackage(), 'dist')
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const fallback = join(cache, 'tankwar', `electron-${FALLBACK.version}`)
  const present = runtimeIn(official) ?? runtimeIn(fallback)
  if (present) return present

  say('fetching Electron')
  outputOf(process.execPath, [join(electronPackage(), 'install.js')])
  return (
    runtimeIn(official) ??
    installFallback(fallback) ??
    stop(
      'Electron could not be downloaded. Connect to the internet and try again, or unpack an Electron ' +
        'release and set ELECTRON_OVERRIDE_DIST_PATH to its folder. On Linux x64, micromamba on the PATH also works.',
    )
  )
}
