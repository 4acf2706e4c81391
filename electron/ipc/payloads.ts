import * as z from 'zod'
import { COMMAND_IDS } from '../../core/commands/table'
import { FACINGS } from '../../core/map/geometry'
import { DIFFICULTIES, GENERATED_SIDES } from '../../core/map/recipe'
import { MAX_SEED } from '../../core/terms/seed'
import { LAB_PAYLOADS } from '../labs/payloads'
import { LAB_NAMES } from '../../core/terms/labs'
import { JOB_NAMES, type CallName, type RequestOf } from './contract'
import { actions, attempt, documentId, draft, level, preferences, whole } from './schemas'

const nothing = z.null()
const count = z.int().min(0)
const position = z.object({ level, actions })
const file = z.object({ draft, attempt })
const run = { slot: z.enum(['player', 'best', 'submission']), runId: z.int() }
const generatedSide = whole(GENERATED_SIDES.least, GENERATED_SIDES.most)
const commands = z.array(z.enum(COMMAND_IDS))

const intent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('steer'), facing: z.enum(FACINGS) }),
  z.object({ kind: z.enum(['fire', 'undo', 'redo', 'restart', 'assist']) }),
  z.object({ kind: z.enum(['seek', 'retry']), position: count }),
  z.object({ kind: z.literal('seekCost'), cost: count }),
  z.object({ kind: z.literal('replace'), attempt }),
])

/** A call without a schema that yields its request's type fails the type check. */
export const PAYLOADS: { [Name in CallName]: z.ZodType<RequestOf<Name>> } = {
  solve: level,
  hint: position,
  wayOn: position,
  canReachStar: position,
  heat: position,
  review: position,
  searches: level,
  ammoCurve: level,
  generate: z.object({
    seed: whole(0, MAX_SEED),
    width: generatedSide,
    height: generatedSide,
    difficulty: z.enum(DIFFICULTIES),
  }),
  cancel: z.enum([...JOB_NAMES, 'gradeFolder']),

  startRun: z.object({ ...run, level, attempt }),
  intend: z.object({ ...run, intent }),
  personalBest: level,
  recordFinish: z.object({ level, attempt, optimum: count, seconds: z.number().min(0) }),

  openDialog: nothing,
  openRecent: z.string(),
  openDropped: z.string().min(1),
  openText: z.string(),
  reopen: z.object({ documentId, lab: z.enum(LAB_NAMES).nullable() }),
  openCase: z.object({ documentId, caseNumber: z.int().min(1) }),
  save: z.object({ documentId, file, how: z.enum(['save', 'saveAs', 'copy']), suggestion: z.string() }),
  savePicture: z.object({ png: z.instanceof(Uint8Array), suggestion: z.string() }),
  askUnsaved: z.string(),
  keepRecovery: z.object({ documentId, title: z.string(), file }),
  dropRecovery: documentId,
  restore: documentId,

  readClipboard: nothing,
  parseActions: z.string(),
  copyText: z.string(),
  copyRegion: z.object({ clip: draft, style: z.enum(['rows', 'cells']) }),
  editText: z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']),

  gradeFolder: z.object({ documentId, level, best: count }),
  saveGrades: z.array(count),

  ...LAB_PAYLOADS,

  launch: nothing,
  library: nothing,
  setPreferences: preferences.partial(),
  setStatus: z.object({
    title: z.string(),
    documentId: documentId.nullable(),
    unsaved: z.boolean(),
    enabled: commands,
    checked: commands,
  }),
  requestQuit: nothing,
  answerClose: z.boolean(),
}
