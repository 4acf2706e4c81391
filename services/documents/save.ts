import { wouldLoseRuns } from '../../core/class/hand-in'
import { extensionOf, formatDocument } from '../../core/documents/kinds'
import { formatPage, type PlayableFile } from '../../core/documents/page'
import { MAX_FILE_BYTES, type Source } from '../../core/formats/decode'
import { parsePack } from '../../core/formats/pack/parse'
import { excessOf } from '../../core/formats/pack/write'
import type { Pack } from '../../core/map/pack'
import { splitFileName } from '../../core/text/file-name'
import type { RequestOf } from '../contract'
import type { FileType, SaveOutcome } from '../contract/documents'
import { nameIn } from '../library/keep'
import { ask } from './ask'
import { handInIn } from './hand-in'
import { stateOnDisk, type Origin } from './origins'
import type { ServiceContext } from '../context'

export class Saving {
  constructor(private readonly context: ServiceContext) {}

  async export(content: Source, type: FileType, name: string): Promise<SaveOutcome> {
    const path = await this.context.files.chooseToSave({ type, name, mayReplace: true })
    if (!path) return { kind: 'cancelled' }
    return type === 'png' ? this.send(path, content) : this.write(path, content)
  }

  async page(file: PlayableFile, name: string): Promise<SaveOutcome> {
    const { files, settings, digest, pageProgram } = this.context
    const path = await files.chooseToSave({ type: 'html', name, mayReplace: true })
    if (!path) return { kind: 'cancelled' }
    const title = nameIn(file) || name
    const page = formatPage({
      content: file,
      title,
      language: settings.language,
      program: pageProgram(),
      digest,
    })
    const bytes = new TextEncoder().encode(page)
    if (bytes.length > MAX_FILE_BYTES || (file.kind === 'pack' && excessOf(file.content)))
      return { kind: 'failed', fileName: files.nameOf(path), cause: 'EFBIG' }
    return this.send(path, bytes)
  }

  async document(request: RequestOf<'save'>): Promise<SaveOutcome> {
    const { files, origins, own } = this.context
    const { documentId, how, file, isEdited } = request
    // A download is always a new file, under the document's present name.
    const origin = files.areDownloads ? undefined : origins.get(documentId)
    // With nothing to add, even the file's spacing and its date stay as they are.
    if (
      how === 'save' &&
      !isEdited &&
      origin &&
      !origin.imported &&
      stateOnDisk(this.context, origin) === 'same'
    ) {
      if (!request.isSomebodyElses) own.add(origin.digest, request.isForClass)
      return { kind: 'saved', fileName: files.nameOf(origin.path) }
    }

    const path = await this.targetOf(request, origin)
    if (!path) return { kind: 'cancelled' }
    const text = formatDocument(file)
    const bytes = new TextEncoder().encode(text)
    const failed = (cause: string): SaveOutcome => ({ kind: 'failed', fileName: files.nameOf(path), cause })
    const handIn = handInIn(file)
    const earlier = handIn && this.handInAt(path)
    if (!earlier && origin && (origin.imported || how === 'copy') && files.isSame(path, origin.path))
      return failed('KEEPS_ORIGINAL')
    if (bytes.length > MAX_FILE_BYTES) return failed('EFBIG')
    if (earlier && wouldLoseRuns(earlier, handIn)) {
      const answer = await ask(this.context, 'betterRuns', files.nameOf(path), ['saveAs', 'overwrite'])
      if (answer !== 'overwrite') return answer === 'saveAs' ? this.document(request) : { kind: 'cancelled' }
    }

    // A hand-in's text is not offered later: it may be out of date by then, or the last student's.
    const offered = handIn ? null : text
    const outcome = await (request.prefersShareSheet
      ? this.send(path, bytes, offered)
      : this.write(path, bytes, offered))
    if (outcome.kind !== 'saved') return outcome
    const digest = this.context.digest(bytes)
    if (how !== 'copy' && !request.isSomebodyElses) own.add(digest, request.isForClass)
    if (how !== 'copy' && !files.areDownloads) {
      origins.set(documentId, { path, digest, imported: false })
      files.noteUsed(path)
    }
    return outcome
  }

  private handInAt(path: string): Pack | null {
    const content = this.context.files.read(path)
    const read = content.ok ? parsePack(content.value) : content
    return read.ok ? handInIn({ kind: 'pack', content: read.value.pack }) : null
  }

  private async send(path: string, content: Source, text: string | null = null): Promise<SaveOutcome> {
    const kind = (await this.context.files.share?.(path, content)) ?? 'unable'
    return kind === 'unable' ? this.write(path, content, text) : { kind }
  }

  private async write(path: string, content: Source, text: string | null = null): Promise<SaveOutcome> {
    const cause = await this.context.files.write(path, content)
    const fileName = this.context.files.nameOf(path)
    if (cause) return { kind: 'failed', fileName, cause }
    return { kind: 'saved', fileName, ...(this.context.files.areDownloads && { download: { text } }) }
  }

  private async targetOf(
    { how, suggestion, file }: RequestOf<'save'>,
    origin: Origin | undefined,
  ): Promise<string | null> {
    const { files } = this.context
    if (how === 'save' && origin && !origin.imported) {
      const state = stateOnDisk(this.context, origin)
      if (state === 'same' || state === 'unknown') return origin.path
      const inPlace = state === 'missing' ? 'recreate' : 'overwrite'
      const answer = await ask(this.context, state, files.nameOf(origin.path), ['saveAs', inPlace])
      if (answer !== 'saveAs') return answer === inPlace ? origin.path : null
    }
    const type = extensionOf(file.kind)
    return files.chooseToSave({
      type,
      name: origin && how !== 'copy' ? splitFileName(files.nameOf(origin.path)).stem : suggestion,
      near: origin ?? (how !== 'copy' && type !== 'txt' ? 'maps' : undefined),
      mayReplace: how === 'saveAs' && origin !== undefined && !origin.imported,
    })
  }
}
