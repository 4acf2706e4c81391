import type { StoreApi } from 'zustand'
import { changeByTransform } from '../../../core/map/changes'
import type { Draft } from '../../../core/map/draft'
import { clamp, ORIGIN, type Point, type Rect, type Size } from '../../../core/map/geometry'
import { clearRegion, reframe, stamp, transform, type Transform } from '../../../core/map/region'
import type { Bridge } from '../../platform/bridge'
import { notify } from '../../platform/notices'
import { t } from '../../platform/words'
import type { Edits } from '../edits'
import type { EditorState } from './editor'

/** A selection that has been lifted: what it holds, and the map beneath, which shows again as it moves on. */
export interface Floating {
  readonly clip: Draft
  readonly under: Draft
}

export interface Selection {
  readonly rect: Rect
  /** Good only while the draft is still `on`. */
  readonly floating?: Floating & { on: Draft }
}

/** The part of the editor's state that a selection reads and writes. */
type Store = Pick<StoreApi<EditorState>, 'getState' | 'setState'>

const wholeOf = ({ width, height }: Size): Rect => ({ ...ORIGIN, width, height })
const fits = (clip: Size, board: Size): boolean => clip.width <= board.width && clip.height <= board.height

/** The clip stays wholly on the board, so moving it loses none of it. */
export function landing({ clip, under }: Floating, { x, y }: Point): Rect {
  const { width, height } = clip
  return { x: clamp(x, 0, under.width - width), y: clamp(y, 0, under.height - height), width, height }
}

export class Selecting {
  constructor(
    private readonly bridge: Bridge,
    private readonly edits: Edits<Draft>,
    private readonly store: Store,
  ) {}

  private get selection(): Selection | null {
    return this.store.getState().selection
  }

  lift({ rect, floating }: Selection): Floating {
    const draft = this.edits.content
    return floating?.on === draft ? floating : { clip: reframe(draft, rect), under: clearRegion(draft, rect) }
  }

  /** `turned` says how the clip came from the selection, if it was flipped or turned. */
  drop(floating: Floating, at: Point, turned?: { kind: Transform; from: Rect }): void {
    const { edits } = this
    const rect = landing(floating, at)
    const draft = stamp(floating.under, floating.clip, rect)
    edits.commit(
      draft,
      turned && changeByTransform(edits.content, draft, turned.kind, { from: turned.from, to: rect }),
    )
    this.store.setState({ tool: 'select', selection: { rect, floating: { ...floating, on: edits.content } } })
  }

  /** False if it does not fit on the board. */
  stamp(region: Draft): boolean {
    const draft = this.edits.content
    if (!fits(region, draft)) return false
    const at = this.store.getState().cursor ?? this.selection?.rect ?? ORIGIN
    this.drop({ clip: { ...region, facing: draft.facing }, under: draft }, at)
    return true
  }

  selectAll(): void {
    this.store.setState({ tool: 'select', selection: { rect: wholeOf(this.edits.content) } })
  }

  /** With nothing selected, the whole map flips or turns. */
  transform(kind: Transform): void {
    const draft = this.edits.content
    const { selection } = this
    if (!selection || fits(draft, selection.rect)) {
      const turned = transform(draft, kind)
      this.edits.commit(turned, changeByTransform(draft, turned, kind))
      return selection ? this.selectAll() : undefined
    }
    const { clip, under } = this.lift(selection)
    const turned = transform(clip, kind)
    if (!fits(turned, draft)) return notify({ topic: 'edit', text: t('notice.noRoomToRotate') })
    const { x, y } = selection.rect
    const centred = {
      x: x + Math.trunc((clip.width - turned.width) / 2),
      y: y + Math.trunc((clip.height - turned.height) / 2),
    }
    this.drop({ clip: turned, under }, centred, { kind, from: selection.rect })
  }

  delete(): void {
    if (this.selection) this.edits.commit(this.lift(this.selection).under)
  }

  /** With nothing selected, all the rows are copied. */
  async copy(style: 'rows' | 'cells'): Promise<void> {
    const draft = this.edits.content
    const clip = reframe(draft, this.selection?.rect ?? wholeOf(draft))
    await this.bridge.call('copyRegion', { clip, style })
    notify({ topic: 'clipboard', text: t('notice.copiedRegion', { width: clip.width, height: clip.height }) })
  }

  async cut(): Promise<void> {
    const copied = this.copy('rows')
    this.delete()
    await copied
  }
}
