// Every message between the window and the main process. The preload and the handlers both derive from it.
import type { AmmoPoint } from '../../core/coach/ammo-curve'
import type { Grade } from '../../core/coach/grade'
import type { Heat } from '../../core/coach/heat'
import type { PersonalBest } from '../../core/coach/medal'
import type { Review } from '../../core/coach/review'
import type { CommandId } from '../../core/commands/table'
import type { FileFault } from '../../core/formats/fault'
import type { ParsedMap } from '../../core/formats/parse'
import type { RunReport } from '../../core/game/report'
import type { Intent } from '../../core/game/run'
import type { AntFrame } from '../../core/labs/ants/frame'
import type { AntSetup } from '../../core/labs/ants/setup'
import type { LabFile, LabProblem } from '../../core/labs/files'
import type { Entry } from '../../core/labs/snake/autoplay'
import type { Standing } from '../../core/labs/snake/compare'
import type { SnakeFrame } from '../../core/labs/snake/frame'
import type { Fallback } from '../../core/labs/snake/pilots/choose'
import type { Position as XiangqiPosition } from '../../core/labs/xiangqi/position'
import type { Verdict } from '../../core/labs/xiangqi/verdict'
import type { Attempt, MapFile } from '../../core/map/attempt'
import type { Draft, Level } from '../../core/map/draft'
import type { Facing } from '../../core/map/geometry'
import type { LevelId } from '../../core/map/levels'
import type { Recipe } from '../../core/map/recipe'
import type { Result } from '../../core/result'
import type { Solution } from '../../core/search/solve'
import type { SearchResult } from '../../core/search/teaching'
import type { Phase } from '../../core/terms/ants'
import type { LabName } from '../../core/terms/labs'
import type { Language } from '../../core/text/translate'
import type { SnakeSetup } from '../../core/terms/snake'

export interface Preferences {
  language: Language | 'system'
  theme: 'system' | 'light' | 'dark'
  liveRoute: boolean
  muted: boolean
  effectsVolume: number
  musicVolume: number
  speed: number
  author: string
}

/** The window knows a document by its id; where it lives on disk stays in the main process. */
export interface Opened {
  kind: 'map'
  documentId: string
  /** Null for pasted text. */
  fileName: string | null
  map: ParsedMap
}

export interface OpenedLab extends Pick<Opened, 'documentId' | 'fileName'> {
  kind: 'lab'
  file: LabFile
}

export type OpenOutcome =
  | Opened
  | OpenedLab
  /** A judge file of several cases. `openCase` reads one of them. */
  | { kind: 'cases'; documentId: string; fileName: string | null; cases: number }
  | { kind: 'refused'; fileName: string | null; fault: FileFault }
  | { kind: 'cancelled' }

export type SaveOutcome =
  | { kind: 'saved'; fileName: string }
  | { kind: 'failed'; fileName: string; cause: string }
  | { kind: 'cancelled' }

export interface RecoveryOffer {
  documentId: string
  title: string
  savedAt: number
}

export interface RecentFile {
  path: string
  name: string
}

export interface BuiltInLevel {
  id: LevelId
  draft: Draft
  par: number
  best: PersonalBest | null
}

export interface Library {
  levels: BuiltInLevel[]
  recent: RecentFile[]
  offers: RecoveryOffer[]
}

export interface Launch {
  preferences: Preferences
  systemLanguage: Language
  library: Library
  /** The names under which stores that could not be read were set aside. */
  setAside: string[]
  /** Files that were asked for before the window could hear of them. */
  files: OpenOutcome[]
  /** After the window's process died, the document that it was showing. */
  interrupted: string | null
}

export interface Status {
  title: string
  documentId: string | null
  unsaved: boolean
  enabled: CommandId[]
  checked: CommandId[]
}

/** The player's run, the best route that auto mode plays, and a student's run that a teacher is watching. */
export type Slot = 'player' | 'best' | 'submission'

/** A state of play, named by the actions that lead to it. */
export interface Position {
  level: Level
  actions: string
}

export interface Call<Request, Reply> {
  readonly types?: { request: Request; reply: Reply }
}

const call = <Request = null, Reply = null>(): Call<Request, Reply> => ({})

/** These run on a worker thread. A newer request cancels an older one of the same name. */
const JOBS = {
  solve: call<Level, { solution: Solution; reachable: Uint8Array | null }>(),
  hint: call<Position, Solution>(),
  wayOn: call<Position, Solution>(),
  canReachStar: call<Position, boolean>(),
  heat: call<Position, Heat>(),
  review: call<Position, Review | { kind: 'limit'; mebibytes: number }>(),
  searches: call<Level, { results: SearchResult[]; optimum: Solution; mostTracedCells: number }>(),
  ammoCurve: call<Level, AmmoPoint[]>(),
  generate: call<Recipe, Draft>(),
  /** The timeline stays in the main process, and `antFrame` reads it by `runId`. */
  simulateAnts: call<AntSetup, { runId: number; lastSecond: number; isOver: boolean }>(),
  /** The recording stays in the main process, and `snakeFrame` reads it by `runId`. */
  recordSnake: call<Entry, { runId: number; steps: number; fallback: Fallback | null }>(),
  comparePilots: call<{ setup: SnakeSetup; seed: number; games: number }, Standing[]>(),
}

export type JobName = keyof typeof JOBS
export const JOB_NAMES = Object.keys(JOBS) as JobName[]

const CALLS = {
  ...JOBS,
  cancel: call<JobName | 'gradeFolder'>(),

  startRun: call<{ slot: Slot; runId: number; level: Level; attempt: Attempt }, RunReport>(),
  /** The reply is null for a run that has been replaced. */
  intend: call<{ slot: Slot; runId: number; intent: Intent }, RunReport | null>(),
  personalBest: call<Level, PersonalBest | null>(),
  recordFinish: call<
    { level: Level; attempt: Attempt; optimum: number; seconds: number },
    { run: PersonalBest; isBest: boolean } | null
  >(),

  openDialog: call<null, OpenOutcome>(),
  openRecent: call<string, OpenOutcome>(),
  openDropped: call<string, OpenOutcome>(),
  openText: call<string, OpenOutcome>(),
  /** The file read again, as a map or as a lab's input; null if it is still as it was. */
  reopen: call<{ documentId: string; lab: LabName | null }, OpenOutcome | null>(),
  openCase: call<{ documentId: string; caseNumber: number }, OpenOutcome>(),
  /** `copy` writes another file and leaves the document's own alone. */
  save: call<
    { documentId: string; file: MapFile; how: 'save' | 'saveAs' | 'copy'; suggestion: string },
    SaveOutcome
  >(),
  savePicture: call<{ png: Uint8Array; suggestion: string }, SaveOutcome>(),
  askUnsaved: call<string, 'save' | 'discard' | 'cancel'>(),
  keepRecovery: call<{ documentId: string; title: string; file: MapFile }>(),
  dropRecovery: call<string>(),
  restore: call<string, OpenOutcome>(),

  readClipboard: call<null, string>(),
  parseActions: call<string, Result<string, FileFault>>(),
  copyText: call<string>(),
  copyRegion: call<{ clip: Draft; style: 'rows' | 'cells' }>(),
  editText: call<'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll'>(),

  gradeFolder: call<
    { documentId: string; level: Level; best: number },
    { folder: string; grades: Grade[] } | null
  >(),
  /** Writes the last grading, in the given order of its rows. */
  saveGrades: call<number[], SaveOutcome>(),

  openLabDialog: call<LabName, OpenOutcome>(),
  openLabDropped: call<{ lab: LabName; path: string }, OpenOutcome>(),
  openLabText: call<{ lab: LabName; text: string }, OpenOutcome>(),
  saveLab: call<
    { documentId: string; file: LabFile; how: 'save' | 'saveAs'; suggestion: string },
    SaveOutcome
  >(),
  keepLabRecovery: call<{ documentId: string; title: string; file: LabFile }>(),
  copyLab: call<LabFile>(),
  /** Why an edit may not be made, or null if it may. */
  labProblem: call<LabFile, LabProblem | null>(),
  xiangqiVerdict: call<XiangqiPosition, Verdict>(),
  /** Each of these four answers null for a run that has been replaced. */
  antFrame: call<{ runId: number; second: number; phase: Phase }, AntFrame | null>(),
  antOutput: call<{ runId: number; second: number }, string | null>(),
  snakeFrame: call<{ runId: number; step: number }, SnakeFrame | null>(),
  /** With `waits`, a key that is ignored leaves the snake where it is. */
  stepSnake: call<{ runId: number; key: Facing | null; waits: boolean }, SnakeFrame | null>(),
  startSnake: call<{ setup: SnakeSetup; seed: number }, { runId: number; frame: SnakeFrame }>(),

  launch: call<null, Launch>(),
  library: call<null, Library>(),
  setPreferences: call<Partial<Preferences>>(),
  setStatus: call<Status>(),
  requestQuit: call(),
  answerClose: call<boolean>(),
}

export type CallName = keyof typeof CALLS
export const CALL_NAMES = Object.keys(CALLS) as CallName[]
export type RequestOf<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['types']>['request']
export type ReplyOf<Name extends CallName> = NonNullable<(typeof CALLS)[Name]['types']>['reply']

export interface CallFailure {
  code: 'bad-sender' | 'bad-payload' | 'cancelled' | 'internal'
  detail: string
}

export interface Events {
  command: CommandId
  opened: OpenOutcome
  closeRequested: null
  progress: { job: string; work: number }
  storeFailed: { fileName: string; cause: string }
}

export const EVENT_NAMES = [
  'command',
  'opened',
  'closeRequested',
  'progress',
  'storeFailed',
] as const satisfies (keyof Events)[]

export type Answer<Name extends CallName> = Promise<Result<ReplyOf<Name>, CallFailure>>

/** The page hands over a dropped File, never a path. */
interface Drops {
  openDropped: File
  openLabDropped: { lab: LabName; file: File }
}

export interface Bridge {
  calls: {
    [Name in CallName]: (request: Name extends keyof Drops ? Drops[Name] : RequestOf<Name>) => Answer<Name>
  }
  on: { [Name in keyof Events]: (listener: (event: Events[Name]) => void) => () => void }
}
