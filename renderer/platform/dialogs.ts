import type { ReactElement } from 'react'
import { create } from 'zustand'

/** One at a time, over whatever screen asked for it. */
export const useDialog = create<ReactElement | null>(() => null)

export function showDialog(dialog: ReactElement | null): void {
  useDialog.setState(dialog, true)
}

export function hasDialog(): boolean {
  return useDialog.getState() !== null
}

/** For a button that closes its dialog and then acts. */
export function closing(act: () => unknown): () => void {
  return () => {
    showDialog(null)
    act()
  }
}
