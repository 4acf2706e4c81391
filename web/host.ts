// The services on a browser's ports. They share the renderer's thread, and long work goes to workers.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { PAGE_IDS } from '../core/documents/page'
import { PAGE_FILE } from '../core/formats/carried'
import { languageOf } from '../core/text/translate'
import { version } from '../package.json'
import type { Exposed, ReplyOf } from '../services/contract'
import { Pool } from '../services/jobs/pool'
import type { Digest, Send } from '../services/ports'
import { createServices } from '../services/services'
import { memoryStorage } from '../services/stores/memory'
import { openCarried } from './arrival'
import { BROWSER } from './browser'
import { browserClipboard } from './clipboard'
import { BrowserFiles } from './files'
import { askBeforeLeaving, askToPersist, tellShelfTrouble } from './safekeeping'
import { BrowserShelf } from './shelf/shelf'
import { browserStorage } from './storage'
import { startThread } from './thread'

/** The browser's own SHA-256 is asynchronous, and withheld on plain http. */
const digest: Digest = (content) =>
  bytesToHex(sha256(typeof content === 'string' ? utf8ToBytes(content) : content))

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? ''

async function withPaths(files: BrowserFiles, request: unknown): Promise<unknown> {
  if (typeof request !== 'object' || request === null || !('dropped' in request))
    return structuredClone(request)
  const dropped = Array.isArray(request.dropped) ? request.dropped : []
  return { ...request, dropped: await Promise.all(dropped.map((file: File) => files.take(file))) }
}

export function startHost(): Exposed {
  const events = new EventTarget()
  const send: Send = (name, detail) => void events.dispatchEvent(new CustomEvent(name, { detail }))
  const pool = new Pool(startThread, (job, work, soFar) => send('progress', { job, work, ...soFar }))
  const storage = browserStorage(() => localStorage, version)
  let shelf: BrowserShelf | undefined
  const services = createServices<BrowserFiles>({
    storage: storage ?? memoryStorage(),
    files: (_settings, stores) => new BrowserFiles(BROWSER, digest, stores),
    shelf: (context) =>
      (shelf = new BrowserShelf(
        { ...context, digest },
        { onTrouble: tellShelfTrouble, onKept: askToPersist },
      )),
    clipboard: browserClipboard(),
    jobs: pool,
    digest,
    pageProgram: () => ({ script: textOf(PAGE_IDS.script), style: textOf(PAGE_IDS.style) }),
    systemLanguage: () => languageOf(navigator.language),
    send,
  })
  pool.warmUp()
  const { stores } = services
  const hasProgressOnlyInMemory = (): boolean =>
    !storage && ['progress', 'student-progress'].some((folder) => stores.storage.list(folder).length > 0)
  askBeforeLeaving(() => shelf?.holdsUnstoredWork === true || stores.isFailing || hasProgressOnlyInMemory())
  // A phone may end a hidden page without another word.
  for (const event of ['visibilitychange', 'pagehide'])
    addEventListener(event, () => void stores.flush(), true)

  const answer = services.serve({
    features: {},
    async arrive() {
      const data = document.querySelector<HTMLMetaElement>(`meta[name=${PAGE_FILE}]`)?.content ?? ''
      const { file, isConfined } = await openCarried(services, data, document.title)
      const address = /^https?:/.test(location.href) ? location.href.replace(/#.*/s, '') : null
      return { file, interrupted: null, page: { address, isConfined, keepsWork: storage !== null } }
    },
  })
  return {
    async call(name, request) {
      // Both ways are copied, as IPC copies them, so that neither side can change what the other holds.
      const answered = structuredClone(await answer(name, await withPaths(services.files, request)))
      // A finish is the first thing that a player would be sorry to lose.
      if (name === 'intend' && answered.ok && (answered.value as ReplyOf<'intend'>)?.standing) askToPersist()
      return answered
    },
    on(name, listener) {
      const forward = (event: Event): void => listener((event as CustomEvent).detail)
      events.addEventListener(name, forward)
      return () => events.removeEventListener(name, forward)
    },
  }
}
