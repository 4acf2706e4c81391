import { create } from 'zustand'
import { NO_ATTEMPT, sameAttempt, type Attempt, type MapFile } from '../../core/map/attempt'
import { DEFAULT_SIZE, starterDraft, type Draft } from '../../core/map/draft'
import type { Point } from '../../core/map/geometry'
import { record, redo, startHistory, undo, type History } from '../../core/map/history'
import type { LevelId } from '../../core/map/levels'
import type { Translate } from '../../core/text/translate'

export interface MapDocument {
  readonly id: string
  readonly fileName: string | null
  readonly levelId: LevelId | null
  readonly history: History
  /** The draft as a stroke in progress has it, which is not yet a step of the history. */
  readonly preview: Draft | null
  /** By the puzzle that each was driven on, so undoing an edit brings its run back. */
  readonly attempts: ReadonlyMap<number, Attempt>
  /** Null for recovered work, which matches nothing on disk. */
  readonly saved: { revision: number; attempt: Attempt } | null
  /** What Save run as last wrote to a file of its own. */
  readonly handedIn: MapDocument['saved']
  /** A level or an exercise keeps its best route hidden until it is asked for. */
  readonly hidesRoutes: boolean
  /** False only for the blank map that stands behind the home screen at the start. */
  readonly wasShown: boolean
}

export function documentOf({ draft, attempt }: MapFile, details: Partial<MapDocument> = {}): MapDocument {
  return {
    id: crypto.randomUUID(),
    fileName: null,
    levelId: null,
    history: startHistory(draft),
    preview: null,
    attempts: new Map([[0, attempt]]),
    saved: { revision: 0, attempt },
    handedIn: null,
    hidesRoutes: draft.exercise,
    wasShown: true,
    ...details,
  }
}

export const useDocument = create<MapDocument>(() =>
  documentOf({ draft: starterDraft(DEFAULT_SIZE), attempt: NO_ATTEMPT }, { wasShown: false }),
)

export function shownDraft({ preview, history }: MapDocument): Draft {
  return preview ?? history.draft
}

export function attemptIn({ attempts, history }: MapDocument): Attempt {
  const attempt = attempts.get(history.revision.puzzle)
  return attempt?.actions ? attempt : NO_ATTEMPT
}

export function fileOf(document: MapDocument): MapFile {
  return { draft: document.history.draft, attempt: attemptIn(document) }
}

export function hasUnsavedEdits({ saved, handedIn, history, preview }: MapDocument): boolean {
  return (preview ?? history.draft) !== history.draft || (saved ?? handedIn)?.revision !== history.revision.id
}

export function isUnsaved(document: MapDocument): boolean {
  const { saved, handedIn, fileName } = document
  const isKept = [saved, handedIn].some((kept) => kept && sameAttempt(kept.attempt, attemptIn(document)))
  return hasUnsavedEdits(document) || (fileName !== null && !isKept)
}

/** The document as it is on screen: a stroke still in progress is ended and kept. */
export function settledDocument(): MapDocument {
  const { preview } = useDocument.getState()
  if (preview) commit(preview)
  return useDocument.getState()
}

/** An edited level is a map of the user's own. */
export function levelIdOf({ levelId, history }: MapDocument): LevelId | null {
  return history.revision.puzzle === 0 ? levelId : null
}

export function titleOf(t: Translate, document: MapDocument): string {
  const { levelId, history, fileName } = document
  if (levelId && history.revision.id === 0) return t(`level.${levelId}`)
  return history.draft.name.trim() || fileName || t('map.untitled')
}

export function keepAttempt({ actions, assisted }: Attempt): void {
  useDocument.setState(({ attempts, history }) => ({
    attempts: new Map(attempts).set(history.revision.puzzle, { actions, assisted }),
  }))
}

export function commit(draft: Draft, origin?: Point): void {
  useDocument.setState(({ history }) => ({ history: record(history, draft, origin), preview: null }))
}

let typing: { field: string; history: History } | undefined

/** Changes settings or details. Typing on in one field is one undo step, until the map is saved. */
export function change(changes: Partial<Draft>, field?: keyof Draft): void {
  const { history, saved } = useDocument.getState()
  const continues =
    typing?.history === history && typing.field === field && saved?.revision !== history.revision.id
  const before = continues ? { ...undo(history), future: [] } : history
  const after = record(before, { ...history.draft, ...changes })
  typing = field && after !== before ? { field, history: after } : undefined
  useDocument.setState({ history: after, preview: null })
}

export function travel(direction: 'undo' | 'redo'): void {
  useDocument.setState(({ history }) => ({ history: { undo, redo }[direction](history), preview: null }))
}
