import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, extname, parse } from 'node:path'
import { MAX_FILE_BYTES } from '../../core/formats/decode'
import type { RequestOf, SaveOutcome } from '../ipc/contract'
import { addRecent } from '../stores/settings'
import { ask, chooseSavePath, type FileType } from './dialogs'
import { digestOf, hasChangedOnDisk, origins, type Origin } from './origins'
import { writeWhole } from '../../host/write'

type SaveRequest = Omit<RequestOf<'save'>, 'file'> & { text: string; type: FileType; joinsRecent: boolean }

async function chooseTarget(type: FileType, suggestion: string, folder?: string): Promise<string | null> {
  const typed = await chooseSavePath(type, suggestion, folder)
  if (!typed || extname(typed).toLowerCase() === `.${type}` || (type === 'txt' && extname(typed)))
    return typed
  // The dialog asked about the name as it was typed, which is not the file that would be replaced.
  const path = `${typed}.${type}`
  return !existsSync(path) || (await ask('exists', basename(path), ['overwrite'])) === 'overwrite'
    ? path
    : null
}

async function write(path: string, content: string | Uint8Array): Promise<SaveOutcome> {
  const cause = await writeWhole(path, content)
  return cause
    ? { kind: 'failed', fileName: basename(path), cause }
    : { kind: 'saved', fileName: basename(path) }
}

export async function saveExport(
  content: string | Uint8Array,
  type: FileType,
  suggestion: string,
): Promise<SaveOutcome> {
  const path = await chooseTarget(type, suggestion)
  return path ? write(path, content) : { kind: 'cancelled' }
}

function isSameFile(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && realpathSync.native(a) === realpathSync.native(b)
}

async function targetOf(
  { how, suggestion, type }: SaveRequest,
  origin: Origin | undefined,
): Promise<string | null> {
  if (!origin) return chooseTarget(type, suggestion)
  if (how === 'save' && !origin.imported) {
    if (!hasChangedOnDisk(origin)) return origin.path
    const answer = await ask('changed', basename(origin.path), ['saveAs', 'overwrite'])
    if (answer !== 'saveAs') return answer === 'overwrite' ? origin.path : null
  }
  const { name, ext } = parse(origin.path)
  const ownName = origin.imported && ext.toLowerCase() === `.${type}` ? `${name} 2` : name
  return chooseTarget(type, how === 'copy' ? suggestion : ownName, dirname(origin.path))
}

export async function saveDocument(request: SaveRequest): Promise<SaveOutcome> {
  const { documentId, how, text } = request
  const origin = origins.get(documentId)
  const path = await targetOf(request, origin)
  if (!path) return { kind: 'cancelled' }
  const failed = (cause: string): SaveOutcome => ({ kind: 'failed', fileName: basename(path), cause })
  if (origin && (origin.imported || how === 'copy') && isSameFile(path, origin.path))
    return failed('KEEPS_ORIGINAL')
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return failed('EFBIG')

  const outcome = await write(path, text)
  if (outcome.kind === 'saved' && how !== 'copy') {
    origins.set(documentId, { path, digest: digestOf(text), imported: false })
    if (request.joinsRecent) addRecent(path)
  }
  return outcome
}
