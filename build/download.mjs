// Downloads Electron into its package. The package's own installer is silent for minutes on a stalled connection,
// so the archive is fetched here, into the cache where the installer then finds it.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { electronPackage, runNode, say, stop } from './shell.mjs'

const STALL_SECONDS = Number(process.env.TANKWAR_STALL_SECONDS) || 20
const PROGRESS_INTERVAL_MS = 2000

/** @param {string} name @returns {Record<string, string>} */
function readJson(name) {
  return JSON.parse(readFileSync(join(electronPackage(), name), 'utf8'))
}

/** `fetch` says only "fetch failed", and keeps the reason inside. @param {unknown} error @returns {string} */
function reasonOf(error) {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join('; ')
  if (!(error instanceof Error)) return String(error)
  return error.cause ? `${error.message}: ${reasonOf(error.cause)}` : error.message
}

/** @param {number} bytes @returns {string} */
function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`
}

/** @returns {string} */
function architecture() {
  // An Intel build of Node.js on Apple silicon should still get the native Electron.
  const isApple = process.platform === 'darwin' && cpus()[0]?.model.includes('Apple')
  return (
    process.env.ELECTRON_INSTALL_ARCH || process.env.npm_config_arch || (isApple ? 'arm64' : process.arch)
  )
}

/** @param {string} arch @returns {Promise<void>} */
async function fetchArchive(arch) {
  const library = createRequire(join(electronPackage(), 'install.js')).resolve('@electron/get')
  /** @type {typeof import('@electron/get')} */
  const { downloadArtifact, initializeProxy } = await import(pathToFileURL(library).href)
  // The library heeds a proxy only when it is told to.
  if (Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name))) initializeProxy()

  const stall = new AbortController()
  const giveUp = () => stall.abort(new Error(`nothing arrived for ${STALL_SECONDS} s`))
  const watchdog = setTimeout(giveUp, STALL_SECONDS * 1000)
  let reported = 0
  /** @param {import('@electron/get').Progress} progress @returns {Promise<void>} */
  const getProgressCallback = async ({ transferred, total }) => {
    watchdog.refresh()
    if (Date.now() - reported < PROGRESS_INTERVAL_MS) return
    reported = Date.now()
    say(`  ${megabytes(transferred)}${total ? ` of ${megabytes(total)}` : ''}`)
  }

  const { version } = readJson('package.json')
  const trustsMirror =
    process.env.electron_use_remote_checksums || process.env.npm_config_electron_use_remote_checksums
  say(`downloading Electron ${version}; if it is slow, set ELECTRON_MIRROR or HTTPS_PROXY`)
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch,
      cacheRoot: process.env.electron_config_cache,
      checksums: trustsMirror ? undefined : readJson('checksums.json'),
      downloadOptions: { quiet: true, signal: stall.signal, getProgressCallback },
    })
  } finally {
    clearTimeout(watchdog)
  }
}

const arch = architecture()
await fetchArchive(arch).catch((error) => stop(`Electron's download failed: ${reasonOf(error)}`))
runNode(join(electronPackage(), 'install.js'), [], { ELECTRON_INSTALL_ARCH: arch, npm_config_arch: arch })
