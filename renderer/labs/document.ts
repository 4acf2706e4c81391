// One lab's open file, with its undo history. Its content always keeps the rules, so it can always be saved.
import { createStore, type StoreApi } from 'zustand'
import type { LabContents, LabFile } from '../../core/labs/files'
import { HISTORY_STEPS } from '../../core/map/history'
import type { LabName } from '../../core/terms/labs'
import { call } from '../bridge'
import { guard } from '../shell/guard'
import { dismiss, notify } from '../shell/notices'
import { createQueue } from '../shell/queue'
import { reportSave } from '../shell/saving'
import { t } from '../shell/store'
import type { Guard } from '../shell/work'

export interface LabState<Content> {
  readonly id: string
  readonly fileName: string | null
  readonly content: Content
  readonly past: readonly Content[]
  readonly future: readonly Content[]
  /** Null for pasted or recovered work, which matches nothing on disk. */
  readonly saved: Content | null
  /** Names the stroke or the field that made the last edit. More of the same joins its undo step. */
  readonly lastEdit: string | null
}

function stateOf<Content>(content: Content, details?: Partial<LabState<Content>>): LabState<Content> {
  const fresh = { id: crypto.randomUUID(), fileName: null, past: [], future: [], lastEdit: null }
  return { ...fresh, content, saved: content, ...details }
}

export class LabDocument<Lab extends LabName> {
  readonly store: StoreApi<LabState<LabContents[Lab]>>
  readonly guard: Guard
  /** Edits wait for the main process to check them, so undoing and saving wait behind them. */
  private readonly inTurn = createQueue()

  constructor(
    readonly lab: Lab,
    private readonly starter: LabContents[Lab],
  ) {
    const { getState, subscribe } = (this.store = createStore(() => stateOf(starter)))
    const title = (): string => getState().fileName ?? t(`${lab}.name`)
    this.guard = guard({
      subscribe,
      title,
      documentId: () => getState().id,
      isUnsaved: () => getState().content !== getState().saved,
      save: () => this.save('save'),
      keepRecovery: () =>
        call('keepLabRecovery', { documentId: getState().id, title: title(), file: this.fileOf() }),
    })
  }

  private fileOf(content = this.store.getState().content): LabFile {
    return { lab: this.lab, content } as LabFile
  }

  private record(content: LabContents[Lab], edit: string | null): void {
    this.store.setState((state) => ({
      content,
      past:
        edit && edit === state.lastEdit
          ? state.past
          : [...state.past.slice(1 - HISTORY_STEPS), state.content],
      future: [],
      lastEdit: edit,
    }))
  }

  open(id: string, fileName: string | null, content: LabContents[Lab], isSaved: boolean): void {
    this.store.setState(stateOf(content, { id, fileName, saved: isSaved ? content : null }), true)
  }

  /** Drops unsaved work, once the user has agreed to that. */
  revert(): void {
    const { id, fileName, content, saved } = this.store.getState()
    if (content !== saved)
      this.store.setState(saved ? stateOf(saved, { id, fileName }) : stateOf(this.starter), true)
  }

  /**
   * For an edit that cannot break a rule. Typing on in one field starts again from before the first key,
   * so a size that passes through 1 on its way to 12 loses nothing, and coming back to the old value is no edit.
   */
  change(edit: (content: LabContents[Lab]) => LabContents[Lab], field: string | null = null): void {
    const { content, past, lastEdit } = this.store.getState()
    const continues = field !== null && field === lastEdit
    const before = continues ? past[past.length - 1] : content
    const after = edit(before)
    if (continues && JSON.stringify(after) === JSON.stringify(before))
      this.store.setState({ content: before, past: past.slice(0, -1), lastEdit: null })
    else this.record(after, field)
  }

  /** Makes an edit if the rules allow it, and otherwise says why not. `part` narrows the check to what changed. */
  propose(
    edit: (content: LabContents[Lab]) => LabContents[Lab],
    { stroke, part }: { stroke?: string; part?: (content: LabContents[Lab]) => LabContents[Lab] } = {},
  ): Promise<boolean> {
    return this.inTurn(async () => {
      const before = this.store.getState().content
      const after = edit(before)
      if (after === before) return false
      const problem = await call('labProblem', this.fileOf(part?.(after) ?? after))
      if (problem)
        notify({ topic: 'edit', text: t('lab.refused', { why: t(`fault.${problem.code}`, problem) }) })
      if (problem || this.store.getState().content !== before) return false
      dismiss('edit')
      this.record(after, stroke ?? null)
      return true
    })
  }

  travel(direction: 'undo' | 'redo'): Promise<void> {
    return this.inTurn(() => {
      const [from, to] = direction === 'undo' ? (['past', 'future'] as const) : (['future', 'past'] as const)
      const state = this.store.getState()
      const content = state[from].at(-1)
      if (content)
        this.store.setState({
          content,
          [from]: state[from].slice(0, -1),
          [to]: [...state[to], state.content],
          lastEdit: null,
        })
    })
  }

  save(how: 'save' | 'saveAs'): Promise<boolean> {
    return this.inTurn(async () => {
      const { id, content } = this.store.getState()
      const suggestion = t(`${this.lab}.name`)
      const outcome = await call('saveLab', { documentId: id, file: this.fileOf(content), how, suggestion })
      if (!reportSave(outcome)) return false
      if (this.store.getState().id === id)
        this.store.setState({ fileName: outcome.fileName, saved: content, lastEdit: null })
      return true
    })
  }

  async copy(): Promise<void> {
    await this.inTurn(() => call('copyLab', this.fileOf()))
    notify({ topic: 'copy', text: t('lab.copied') })
  }
}
