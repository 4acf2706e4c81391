import { createStore } from 'zustand'
import type { Position } from '../../core/labs/xiangqi/position'
import { clamp } from '../../core/map/geometry'
import type { Bridge } from '../platform/bridge'
import { dismiss } from '../platform/notices'
import { freshProvenance } from './keeper'
import { LabModel } from './lab'

const STARTER: Position = {
  black: { row: 1, column: 5 },
  red: [
    { kind: 'G', row: 10, column: 4 },
    { kind: 'R', row: 2, column: 1 },
    { kind: 'H', row: 3, column: 7 },
    { kind: 'C', row: 7, column: 6 },
    { kind: 'H', row: 5, column: 6 },
  ],
}

export class XiangqiModel extends LabModel<'xiangqi'> {
  /** Which case of the file is on the board. */
  readonly chosen = createStore(() => ({ index: 0 }))

  constructor(bridge: Bridge, cases: readonly Position[] = [STARTER], provenance = freshProvenance()) {
    super(bridge, 'xiangqi', cases, provenance)
    // An edit, or the undoing of one, shows the case that it changed.
    this.edits.store.subscribe(({ history: { content } }, before) => {
      if (content === before.history.content) return
      const changed = content.findIndex((position, index) => position !== before.history.content[index])
      this.chooseCase(changed < 0 ? content.length - 1 : changed)
    })
  }

  get index(): number {
    return this.chosen.getState().index
  }

  chooseCase(index: number): void {
    dismiss('edit')
    this.chosen.setState({ index: clamp(index, 0, this.edits.content.length - 1) })
  }

  editCase(edit: (position: Position) => Position): Promise<boolean> {
    const { index } = this
    return this.propose(
      (cases) => {
        const edited = index < cases.length ? edit(cases[index]) : cases[index]
        return edited === cases[index] ? cases : cases.with(index, edited)
      },
      { part: (cases) => [cases[index]] },
    )
  }

  duplicateCase(): void {
    this.change((cases) => cases.toSpliced(this.index + 1, 0, { ...cases[this.index] }))
  }

  removeCase(): void {
    this.change((cases) => cases.toSpliced(this.index, 1))
  }
}
