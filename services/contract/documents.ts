// Opening, saving and recovering. The page knows a document by its id, and never names a path to write.
import * as z from 'zod'
import { DOCUMENT_KINDS, problemOf } from '../../core/documents/kinds'
import type { ContentProblem, DocumentFile, DocumentKind, ReadDocument } from '../../core/documents/kinds'
import type { PlayableFile } from '../../core/documents/page'
import type { FileFault } from '../../core/formats/fault'
import type { SymbolsOffer } from '../../core/formats/symbols/choose'
import { MAX_PACK_MAPS } from '../../core/map/pack'
import type { Result } from '../../core/result'
import { call } from './call'
import { LAB_FILES } from './lab-files'
import { attempt, bytes, choices, documentId, draft, dropped, otherKeys, text } from './schemas'

/** The system's code for what went wrong, or null. */
export type Cause = string | null

/** Each is also the file's extension. */
export type FileType =
  | 'tank'
  | 'tanks'
  | 'png'
  | 'svg'
  | 'csv'
  | 'xlsx'
  | 'xls'
  | 'tsv'
  | 'txt'
  | 'cpp'
  | 'py'
  | 'cs'
  | 'java'
  | 'html'
  | 'zip'
  | 'tankbackup'

export const READABLE_EXTENSIONS = ['tank', 'tanks', 'txt', 'csv', 'tsv', 'map', 'in', 'tmx', 'tmj', 'html']

export interface Opened<Kind extends DocumentKind = DocumentKind> extends ReadDocument<Kind> {
  kind: 'opened'
  documentId: string
  /** Null for pasted text. */
  fileName: string | null
  /** False for recovered work and a lab's pasted input, which match nothing on disk. */
  isSaved: boolean
  /** It has just come from somebody, and is to be put in My maps once it is on screen. */
  isReceived?: boolean
  /** It was last saved here, and so is the user's own work and not somebody's puzzle. */
  isOwn: boolean
  /** It was begun as homework. */
  isForClass?: boolean
  /** The map of this pack that was being driven. */
  resumeAt?: number
}

export type OpenOutcome =
  | Opened
  /** A judge's file of several cases, to be opened again with the number of one. */
  | { kind: 'cases'; documentId: string; fileName: string | null; cases: number }
  /** It is no document, and can be restored from this path. */
  | { kind: 'backup'; path: string; fileName: string }
  /** With an id, the text can be opened again with other meanings for its symbols. */
  | { kind: 'refused'; fileName: string | null; fault: FileFault; documentId?: string }
  | { kind: 'cancelled' }

export type SaveOutcome =
  /** A browser does not say whether a download arrived, so a file of text comes back to be copied instead. */
  | { kind: 'saved'; fileName: string; download?: { text: string | null } }
  /** It went to the system's share sheet, and the host has said so. */
  | { kind: 'shared' }
  | { kind: 'failed'; fileName: string; cause: string }
  | { kind: 'cancelled' }

export interface RecoveryOffer {
  documentId: string
  title: string
  savedAt: number
}

const mapFile = z.object({ draft, attempt })
const pack = z.object({
  name: text,
  author: text,
  note: text,
  homework: z.boolean(),
  vary: z.boolean(),
  studentId: text,
  studentName: text,
  earlierIds: text,
  otherKeys,
  maps: z.array(mapFile).max(MAX_PACK_MAPS),
})
const playable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('map'), content: mapFile }),
  z.object({ kind: z.literal('pack'), content: pack }),
])
export const playableFile: z.ZodType<PlayableFile> = playable
const proposal: z.ZodType<DocumentFile> = z.discriminatedUnion('kind', [...playable.options, ...LAB_FILES])
const file = proposal.refine((proposed) => !problemOf(proposed))

/** The kind of document on screen, whose errors a text that is nothing in particular gets. */
const shown = z.enum(DOCUMENT_KINDS).nullable()

const whence = z.discriminatedUnion('from', [
  z.object({ from: z.literal('picker'), shown }),
  z.object({ from: z.literal('drop'), dropped: dropped.min(1), shown }),
  /** Only a path that the page was shown in a list is accepted. */
  z.object({ from: z.literal('list'), path: text }),
  z.object({ from: z.literal('text'), text, shown, isMap: z.boolean().optional() }),
  /** A text that was read before, as one of its cases or with other meanings for its symbols. */
  z.object({
    from: z.literal('earlier'),
    documentId,
    caseNumber: z.int().min(1).optional(),
    choices: choices.optional(),
  }),
  /** A document that was open before, under the id that it had. Cancelled if it has no file. */
  z.object({ from: z.literal('visited'), documentId }),
  /** A document's own file, as it is now, or its recovery file. */
  z.object({ from: z.enum(['origin', 'recovery']), documentId }),
  z.object({ from: z.literal('lastDriven') }),
])

export const DOCUMENTS = {
  open: call(whence).replies<OpenOutcome>(),
  /** The document is now on screen. True if its file has changed since it was read from there. */
  noteShown: call(documentId).replies<boolean>(),
  /** Null choices ask for a first offer. The answer is null once the text is no longer kept. */
  offerSymbols: call(z.object({ documentId, choices: choices.nullable() })).replies<Result<
    SymbolsOffer,
    FileFault
  > | null>(),
  /** `copy` writes another file and leaves the document's own alone. */
  save: call(
    z.object({
      documentId,
      file,
      how: z.enum(['save', 'saveAs', 'copy']),
      suggestion: text,
      isEdited: z.boolean(),
      /** Saving it does not make it the user's own, which would show its answer. */
      isSomebodyElses: z.boolean().optional(),
      isForClass: z.boolean().optional(),
      prefersShareSheet: z.boolean().optional(),
    }),
  ).replies<SaveOutcome>(),
  /** Saves something that is not a document. */
  export: call(
    z.object({
      content: z.union([text, bytes]),
      type: z.enum(['svg', 'png', 'csv']),
      suggestion: text,
    }),
  ).replies<SaveOutcome>(),
  /** Saves a web page that opens on the file. */
  savePage: call(z.object({ file: playableFile, suggestion: text })).replies<SaveOutcome>(),
  /** A link that opens the file in the hosted page at `address`. */
  linkTo: call(z.object({ file: playableFile, address: text })).replies<string>(),
  /** Copies it as text, with one line that says what opens it. */
  copyShared: call(z.object({ file: playableFile, opensWith: text })),
  copyDocument: call(file),
  /** Why an edit may not be made, or null if it may. */
  problemOf: call(proposal).replies<ContentProblem | null>(),
  askUnsaved: call(text).replies<'save' | 'discard' | 'cancel'>(),
  keepRecovery: call(z.object({ documentId, title: text, file, isOwn: z.boolean() })),
  dropRecovery: call(documentId),
  discardOffer: call(z.object({ documentId, isDiscarded: z.boolean() })),
}
