import { mkdir } from 'node:fs/promises'
import { basename, dirname, parse } from 'node:path'
import { formatDocument, KINDS } from '../../core/documents/kinds'
import { MAX_FILE_BYTES } from '../../core/formats/decode'
import { unusedName } from '../../host/names'
import { isSameFile } from '../../host/paths'
import { writeWhole } from '../../host/write'
import type { RequestOf } from '../ipc/contract'
import type { SaveOutcome } from '../ipc/values'
import type { OwnFiles } from '../stores/own-files'
import type { Settings } from '../stores/settings'
import type { Dialogs, FileType } from './dialogs'
import { digestOf, stateOnDisk, type Origin, type Origins } from './origins'

async function write(path: string, content: string | Uint8Array): Promise<SaveOutcome> {
  const cause = await writeWhole(path, content)
  const fileName = basename(path)
  return cause ? { kind: 'failed', fileName, cause } : { kind: 'saved', fileName }
}

export class Saving {
  constructor(
    private readonly origins: Origins,
    private readonly settings: Settings,
    private readonly own: OwnFiles,
    private readonly dialogs: Dialogs,
  ) {}

  async export(content: string | Uint8Array, type: FileType, suggestion: string): Promise<SaveOutcome> {
    const path = await this.dialogs.chooseTarget(type, suggestion)
    return path ? write(path, content) : { kind: 'cancelled' }
  }

  async document(request: RequestOf<'save'>): Promise<SaveOutcome> {
    const { documentId, how, file, isEdited } = request
    const origin = this.origins.get(documentId)
    // With nothing to add, even the file's spacing and its date stay as they are.
    if (how === 'save' && !isEdited && origin && !origin.imported && stateOnDisk(origin) === 'same') {
      this.own.add(origin.digest)
      return { kind: 'saved', fileName: basename(origin.path) }
    }

    const path = await this.targetOf(request, origin)
    if (!path) return { kind: 'cancelled' }
    const text = formatDocument(file)
    const failed = (cause: string): SaveOutcome => ({ kind: 'failed', fileName: basename(path), cause })
    if (origin && (origin.imported || how === 'copy') && isSameFile(path, origin.path))
      return failed('KEEPS_ORIGINAL')
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) return failed('EFBIG')

    const outcome = await write(path, text)
    if (outcome.kind === 'saved' && how !== 'copy') {
      const digest = digestOf(text)
      this.origins.set(documentId, { path, digest, imported: false })
      this.own.add(digest)
      this.settings.addRecent(path)
    }
    // Anybody else's homework opens for a student, with no way to edit it.
    const isHandout = file.kind === 'pack' && file.content.homework && !file.content.studentId
    if (outcome.kind === 'saved' && isHandout) this.own.add(digestOf(text))
    return outcome
  }

  private async targetOf(
    { how, suggestion, file }: RequestOf<'save'>,
    origin: Origin | undefined,
  ): Promise<string | null> {
    if (how === 'save' && origin && !origin.imported) {
      const state = stateOnDisk(origin)
      if (state === 'same' || state === 'unknown') return origin.path
      const inPlace = state === 'missing' ? 'recreate' : 'overwrite'
      const answer = await this.dialogs.ask(state, basename(origin.path), ['saveAs', inPlace])
      if (answer !== 'saveAs') return answer === inPlace ? origin.path : null
    }
    const type = KINDS[file.kind].extension
    const isNewMap = !origin && how !== 'copy' && type !== 'txt'
    // If it cannot be made, the dialog simply starts elsewhere.
    if (isNewMap) await mkdir(this.dialogs.mapsFolder(), { recursive: true }).catch(() => {})
    const folder = this.dialogs.startFolder(
      isNewMap ? this.dialogs.mapsFolder() : origin && dirname(origin.path),
    )
    const name = origin && how !== 'copy' ? parse(origin.path).name : suggestion
    const keepsName = how === 'saveAs' && origin && !origin.imported
    return this.dialogs.chooseTarget(type, keepsName ? name : unusedName(folder, name, type), folder)
  }
}
