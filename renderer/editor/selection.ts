import type { Draft } from '../../core/map/draft'
import { clamp, ORIGIN, type Point, type Rect, type Size } from '../../core/map/geometry'
import { clearRegion, reframe, stamp, transform, type Transform } from '../../core/map/region'
import { call } from '../bridge'
import { openFrom } from '../document/opening'
import { commit, useDocument } from '../document/store'
import { notify } from '../shell/notices'
import { t } from '../shell/store'
import { useEditor, type Floating, type Selection } from './store'

const draftNow = (): Draft => useDocument.getState().history.draft
const wholeOf = ({ width, height }: Size): Rect => ({ ...ORIGIN, width, height })
const fits = (clip: Size, board: Size): boolean => clip.width <= board.width && clip.height <= board.height

export function lift({ rect, floating }: Selection): Floating {
  const draft = draftNow()
  return floating?.on === draft ? floating : { clip: reframe(draft, rect), under: clearRegion(draft, rect) }
}

/** The clip stays wholly on the board, so moving it loses none of it. */
export function landing({ clip, under }: Floating, { x, y }: Point): Rect {
  const { width, height } = clip
  return { x: clamp(x, 0, under.width - width), y: clamp(y, 0, under.height - height), width, height }
}

export function drop(floating: Floating, at: Point): void {
  const rect = landing(floating, at)
  commit(stamp(floating.under, floating.clip, rect))
  useEditor.setState({ tool: 'select', selection: { rect, floating: { ...floating, on: draftNow() } } })
}

export function selectAll(): void {
  useEditor.setState({ tool: 'select', selection: { rect: wholeOf(draftNow()) } })
}

/** With nothing selected, the whole map flips or turns. */
export function transformSelection(kind: Transform): void {
  const draft = draftNow()
  const { selection } = useEditor.getState()
  if (!selection || fits(draft, selection.rect)) {
    commit(transform(draft, kind))
    return selection ? selectAll() : undefined
  }
  const { clip, under } = lift(selection)
  const turned = transform(clip, kind)
  if (!fits(turned, draft)) return notify({ topic: 'edit', text: t('notice.noRoomToRotate') })
  const { x, y } = selection.rect
  const centred = {
    x: x + Math.trunc((clip.width - turned.width) / 2),
    y: y + Math.trunc((clip.height - turned.height) / 2),
  }
  drop({ clip: turned, under }, centred)
}

export function deleteSelection(): void {
  const { selection } = useEditor.getState()
  if (selection) commit(lift(selection).under)
}

/** With nothing selected, the whole map is copied. */
export async function copySelection(style: 'rows' | 'cells'): Promise<void> {
  const draft = draftNow()
  const clip = reframe(draft, useEditor.getState().selection?.rect ?? wholeOf(draft))
  await call('copyRegion', { clip, style })
  notify({ topic: 'clipboard', text: t('notice.copiedRegion', { width: clip.width, height: clip.height }) })
}

export async function cutSelection(): Promise<void> {
  const copied = copySelection('rows')
  deleteSelection()
  await copied
}

/** Rows that fit are laid on the board. A whole map, with its keys or with both its pieces, opens instead. */
export async function pasteIntoEditor(): Promise<void> {
  const outcome = await call('openText', await call('readClipboard', null))
  const draft = draftNow()
  const { selection, cursor } = useEditor.getState()
  if (outcome.kind !== 'map' || !outcome.map.isFragment) return openFrom(outcome)
  const clip = { ...outcome.map.draft, facing: draft.facing }
  if (!fits(clip, draft) || (!selection && clip.tank && clip.stars.length > 0)) return openFrom(outcome)
  drop({ clip, under: draft }, cursor ?? selection?.rect ?? ORIGIN)
}
