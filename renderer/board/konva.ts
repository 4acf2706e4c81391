// Konva is nearly half of the page's code and the home screen needs none of it, so it loads just afterwards.
import type * as ReactKonva from 'react-konva'
import { create } from 'zustand'

export const useKonva = create<Pick<typeof ReactKonva, 'Layer' | 'Shape' | 'Stage'> | null>(() => null)

export async function loadKonva(): Promise<void> {
  const { Layer, Shape, Stage } = await import('react-konva/lib/ReactKonvaCore')
  useKonva.setState({ Layer, Shape, Stage })
}
