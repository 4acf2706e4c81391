import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'tankwar'
const ORIGIN = `${SCHEME}://app/`
export const APP_URL = `${ORIGIN}index.html`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
}

async function servePage(request: Request): Promise<Response> {
  const root = join(import.meta.dirname, '../renderer')
  const path = join(root, new URL(request.url).pathname)
  const type = CONTENT_TYPES[extname(path)]
  const isOurs = request.url.startsWith(ORIGIN) && path.startsWith(root + sep)
  const body = type && isOurs ? await readFile(path).catch(() => null) : null
  if (!type || !body) return new Response(null, { status: 404 })
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(new Uint8Array(body), { headers })
}

export function secureBeforeReady(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}

export function secureSession(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, servePage)
  defaultSession.setPermissionRequestHandler((_contents, _permission, respond) => respond(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !url.startsWith(ORIGIN) }),
  )
  // The spell checker would fetch its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
