// Which case of the file is on the board.
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Position } from '../../../core/labs/xiangqi/position'
import type { Verdict } from '../../../core/labs/xiangqi/verdict'
import { clamp } from '../../../core/map/geometry'
import { call } from '../../bridge'
import { dismiss } from '../../shell/notices'
import { DOCUMENTS } from '../documents'

const document = DOCUMENTS.xiangqi

export const useCase = create(() => ({ index: 0 }))

export function chooseCase(index: number): void {
  dismiss('edit')
  useCase.setState({ index: clamp(index, 0, document.store.getState().content.length - 1) })
}

// A new file starts at its first case. An edit, or the undoing of one, shows the case that it changed.
document.store.subscribe(({ id, content }, before) => {
  if (id !== before.id) return chooseCase(0)
  if (content === before.content) return
  const changed = content.findIndex((position, index) => position !== before.content[index])
  chooseCase(changed < 0 ? content.length - 1 : changed)
})

export function editCase(edit: (position: Position) => Position): Promise<boolean> {
  const { index } = useCase.getState()
  return document.propose(
    (cases) => {
      const edited = index < cases.length ? edit(cases[index]) : cases[index]
      return edited === cases[index] ? cases : cases.with(index, edited)
    },
    { part: (cases) => [cases[index]] },
  )
}

export function duplicateCase(): void {
  const { index } = useCase.getState()
  document.change((cases) => cases.toSpliced(index + 1, 0, { ...cases[index] }))
}

export function removeCase(): void {
  document.change((cases) => cases.toSpliced(useCase.getState().index, 1))
}

export interface Judged {
  readonly position: Position
  readonly verdict: Verdict
}

/** The last position that has been judged, so that a board and its verdict always change together. */
export function useJudged(position: Position): Judged | null {
  const [judged, setJudged] = useState<Judged | null>(null)
  useEffect(
    () => void call('xiangqiVerdict', position).then((verdict) => setJudged({ position, verdict })),
    [position],
  )
  return judged
}
