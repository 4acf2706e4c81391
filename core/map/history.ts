import { differingTiles } from './difference'
import { samePuzzle, type Draft } from './draft'
import { minus, ORIGIN, type Point } from './geometry'
import { reframe } from './region'

export const HISTORY_STEPS = 5000

/** Names a state of the draft. `puzzle` stays the same over edits that leave the optimum alone. */
export interface Revision {
  readonly id: number
  readonly puzzle: number
}

/** The way to a neighbouring state: move the frame, then rewrite only the tiles that differ. */
interface Patch {
  readonly origin: Point
  /** Triples of start, length and tile. */
  readonly runs: Int32Array
  readonly fields: Omit<Draft, 'tiles'>
  readonly revision: Revision
}

interface Change {
  readonly undo: Patch
  readonly redo: Patch
}

export interface History {
  readonly draft: Draft
  readonly revision: Revision
  readonly past: readonly Change[]
  readonly future: readonly Change[]
  readonly lastId: number
}

export function startHistory(draft: Draft): History {
  return { draft, revision: { id: 0, puzzle: 0 }, past: [], future: [], lastId: 0 }
}

function fieldsOf({ tiles: _tiles, ...fields }: Draft): Patch['fields'] {
  return fields
}

function patchBetween(from: Draft, to: Draft, origin: Point, revision: Revision): Patch {
  const old = reframe(from, { ...origin, width: to.width, height: to.height }).tiles
  const runs: number[] = []
  const span = differingTiles(old, to.tiles) ?? { from: 0, until: 0 }
  for (let i = span.from; i < span.until; i++) {
    if (old[i] === to.tiles[i]) continue
    const start = i
    while (to.tiles[i + 1] === to.tiles[start]) i++
    runs.push(start, i + 1 - start, to.tiles[start])
  }
  return { origin, runs: Int32Array.from(runs), fields: fieldsOf(to), revision }
}

function applyPatch(history: History, { origin, runs, fields, revision }: Patch): History {
  const { tiles } = reframe(history.draft, { ...origin, width: fields.width, height: fields.height })
  for (let i = 0; i < runs.length; i += 3) tiles.fill(runs[i + 2], runs[i], runs[i] + runs[i + 1])
  return { ...history, draft: { ...fields, tiles }, revision }
}

function sameDetails(a: Draft, b: Draft): boolean {
  const details = (draft: Draft): string =>
    JSON.stringify([draft.name, draft.author, draft.note, draft.exercise, draft.otherKeys])
  return details(a) === details(b)
}

/** Adds one undo step, unless nothing changed. After a resize, `origin` is the new top left in the old cells. */
export function record(history: History, draft: Draft, origin: Point = ORIGIN): History {
  const keepsPuzzle = samePuzzle(history.draft, draft)
  if (keepsPuzzle && sameDetails(history.draft, draft)) return history
  const id = history.lastId + 1
  const revision = { id, puzzle: keepsPuzzle ? history.revision.puzzle : id }
  const change = {
    undo: patchBetween(draft, history.draft, minus(ORIGIN, origin), history.revision),
    redo: patchBetween(history.draft, draft, origin, revision),
  }
  return { draft, revision, past: [...history.past.slice(1 - HISTORY_STEPS), change], future: [], lastId: id }
}

export function undo(history: History): History {
  const change = history.past.at(-1)
  if (!change) return history
  const { past, future } = history
  return { ...applyPatch(history, change.undo), past: past.slice(0, -1), future: [...future, change] }
}

export function redo(history: History): History {
  const change = history.future.at(-1)
  if (!change) return history
  const { past, future } = history
  return { ...applyPatch(history, change.redo), past: [...past, change], future: future.slice(0, -1) }
}
