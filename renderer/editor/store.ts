import { create } from 'zustand'
import type { Draft } from '../../core/map/draft'
import type { Point, Rect } from '../../core/map/geometry'
import type { Brush } from '../../core/map/paint'

export type Tool = 'brush' | 'line' | 'rectangle' | 'fill' | 'eraser' | 'picker' | 'select'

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

interface EditorState {
  tool: Tool
  brush: Brush
  isHollow: boolean
  selection: Selection | null
  /** Where the pointer is, or the keyboard's cell cursor. */
  cursor: Point | null
}

export const useEditor = create<EditorState>(() => ({
  tool: 'brush',
  brush: 'brick',
  isHollow: false,
  selection: null,
  cursor: null,
}))

export function chooseTool(tool: Tool): void {
  useEditor.setState(({ selection }) => ({ tool, selection: tool === 'select' ? selection : null }))
}

/** Choosing something to paint with means wanting to paint. */
export function chooseBrush(brush: Brush): void {
  useEditor.setState({ brush })
  if (['eraser', 'picker', 'select'].includes(useEditor.getState().tool)) chooseTool('brush')
}
