// What the home screen is told about the user's files.
import * as z from 'zod'
import type { FileFault } from '../../core/formats/fault'
import type { MapFile } from '../../core/map/attempt'
import type { Draft } from '../../core/map/draft'
import type { LabName } from '../../core/labs/names'
import type { Result } from '../../core/result'
import { call } from './call'
import { playableFile, type Cause, type SaveOutcome } from './documents'
import { documentId, dropped, nothing, text } from './schemas'

export interface FileEntry {
  /** Only a path that the services have listed is accepted back. */
  readonly path: string
  readonly fileName: string
  /** Null for a recent file that is gone. */
  readonly modified: number | null
  /** It is the document that the page has open. */
  readonly isOpen: boolean
}

export interface Scan {
  readonly entries: FileEntry[]
  /** The number of files and folders at which the scan gave up, or null if it saw them all. */
  readonly stoppedAt: number | null
}

export interface Listing extends Scan {
  /** Null in a browser. */
  readonly folder: string | null
}

export interface KeptFile extends Pick<FileEntry, 'path' | 'fileName'> {
  /** Another tab had changed the document's file, so this is a new one beside it. */
  readonly isCopy: boolean
}

export type Preview =
  | { kind: 'map'; name: string; draft: Draft }
  | { kind: 'pack'; name: string; draft: Draft | null; count: number; golds: number; isHomework: boolean }
  | { kind: 'lab'; lab: LabName }
  /** It opens after a question, as a judge's file of several cases does. */
  | { kind: 'other' }
  | { kind: 'gone' }
  | { kind: 'damaged'; fault: FileFault }

export interface Gathered {
  readonly maps: MapFile[]
  readonly refused: { fileName: string; fault: FileFault | 'homework' }[]
}

export const BACKUP_EXTENSION = 'tankbackup'

export interface BackedUp {
  readonly outcome: SaveOutcome
  /** The names of the files that could not be read, and so are not in it. */
  readonly unread: string[]
}

export type Restored =
  /** How many files were new, and how many best runs were new or better. */
  | { kind: 'restored'; maps: number; bests: number }
  /** A backup that is refused changes nothing. One that stopped could not be written in full. */
  | { kind: 'refused' | 'stopped'; fileName: string; cause: string }

const paths = z.array(text)

export const MY_MAPS = {
  listFiles: call(z.object({ openId: documentId.nullable() })).replies<Listing>(),
  /** What Search looks through, for the last listing. */
  fileWords: call(nothing).replies<[path: string, words: string][]>(),
  browseFiles: call(nothing).replies<FileEntry[]>(),
  /** What is in a drop of several files or of a folder. Null for a single file, which is simply opened. */
  listDropped: call(z.object({ dropped })).replies<Scan | null>(),
  previewFile: call(text).replies<Preview>(),
  gatherMaps: call(paths).replies<Gathered>(),
  /** Puts a document in My maps, or brings its file there up to date. A failure is its cause. */
  keepFile: call(
    z.object({ documentId, file: playableFile, isOwn: z.boolean(), isAsReceived: z.boolean() }),
  ).replies<Result<KeptFile, string>>(),
  renameFile: call(z.object({ path: text, name: text })).replies<Cause>(),
  duplicateFile: call(text).replies<Cause>(),
  keepCopies: call(paths).replies<Cause>(),
  trashFile: call(text).replies<Cause>(),
  /** Undoes `trashFile` in a browser, which has no trash. */
  bringBackFile: call(text).replies<Cause>(),
  backUp: call(nothing).replies<BackedUp>(),
  /** With no path it asks for the file, and answers null if the user cancels. */
  restoreBackup: call(text.nullable()).replies<Restored | null>(),
}

/** Where My maps is a folder. */
export const MAPS_FOLDER = {
  revealFile: call(text),
  showMapsFolder: call(nothing).replies<Cause>(),
  chooseMapsFolder: call(nothing),
}
