import { create } from 'zustand'
import type { Grade } from '../../core/coach/grade'
import type { Attempt } from '../../core/map/attempt'
import type { Level, Missing } from '../../core/map/draft'
import { fail, type Result } from '../../core/result'
import { Camera } from '../board/camera'

export const AUTO_VIEWS = ['route', 'searches', 'ammo'] as const

export type Mode =
  | { kind: 'edit' }
  | { kind: 'manual'; view: 'drive' | 'review' | 'race' }
  | { kind: 'auto'; view: (typeof AUTO_VIEWS)[number] }
  | { kind: 'personalBest'; attempt: Attempt }
  | { kind: 'grading'; folder: string; grades: Grade[]; opened: Grade | null }

interface Play {
  mode: Mode
  /** The committed draft, as far as it can be played. It changes only when the puzzle does. */
  level: Result<Level, Missing>
  showsHeat: boolean
}

export const usePlay = create<Play>(() => ({ mode: { kind: 'edit' }, level: fail('both'), showsHeat: false }))

/** Shared by the modes, so the board keeps its place from one to the next. */
export const camera = new Camera()

export function setMode(mode: Mode): void {
  usePlay.setState({ mode })
}

export function showManual(view: 'drive' | 'review' | 'race'): void {
  setMode({ kind: 'manual', view })
}
