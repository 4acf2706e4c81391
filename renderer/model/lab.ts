// A lab's open file. Its content always keeps the rules, so it can always be saved.
import { swap, type Change } from '../../core/documents/history'
import type { Contents, DocumentFile } from '../../core/documents/kinds'
import { createQueue } from '../../core/queue'
import type { LabName } from '../../core/terms/labs'
import type { Bridge } from '../platform/bridge'
import { dismiss, notify } from '../platform/notices'
import { t } from '../platform/words'
import { Edits } from './edits'
import { Keeper, type Provenance } from './keeper'

const STEP_BYTES = 1024
const ENTRY_BYTES = 8

/** The states of a list share their entries, so comparing and keeping one costs little, however long it is. */
export function sharingChange<Content>(before: Content, after: Content): Change<Content> | null {
  if (!Array.isArray(before) || !Array.isArray(after))
    return JSON.stringify(before) === JSON.stringify(after) ? null : swap(before, after, STEP_BYTES)
  const isSame = before.length === after.length && before.every((entry, index) => entry === after[index])
  return isSame ? null : swap<Content>(before, after, STEP_BYTES + ENTRY_BYTES * after.length)
}

type Edit<Lab extends LabName> = (content: Contents[Lab]) => Contents[Lab]

export class LabModel<Lab extends LabName> {
  readonly edits: Edits<Contents[Lab]>
  readonly keeper: Keeper
  /** Edits wait for the main process to check them, so undoing and saving wait behind them. */
  private readonly inTurn = createQueue()

  constructor(
    private readonly bridge: Bridge,
    readonly kind: Lab,
    content: Contents[Lab],
    provenance: Provenance,
  ) {
    this.edits = new Edits(content, sharingChange)
    this.keeper = new Keeper(bridge, this, provenance)
  }

  title(): string {
    return this.keeper.fileName ?? t(`${this.kind}.name`)
  }

  file(content = this.edits.content): DocumentFile {
    return { kind: this.kind, content } as DocumentFile
  }

  settle(): Promise<void> {
    return this.inTurn(() => {})
  }

  /**
   * For an edit that cannot break a rule. Typing on in one field starts again from before the first key,
   * so a size that passes through 1 on its way to 12 loses nothing.
   */
  change(edit: Edit<Lab>, field?: string): void {
    if (field) this.edits.join(field, edit)
    else this.edits.commit(edit(this.edits.content))
  }

  /**
   * Makes an edit if the rules allow it, and otherwise says why not. Edits that share a `stroke` are one undo
   * step, and `part` narrows the check to what changed.
   */
  propose(edit: Edit<Lab>, { stroke, part }: { stroke?: string; part?: Edit<Lab> } = {}): Promise<boolean> {
    return this.inTurn(async () => {
      const before = this.edits.content
      const after = edit(before)
      if (after === before) return false
      const problem = await this.bridge.call('problemOf', this.file(part?.(after) ?? after))
      if (problem)
        notify({ topic: 'edit', text: t('lab.refused', { why: t(`fault.${problem.code}`, problem) }) })
      if (problem || this.edits.content !== before) return false
      dismiss('edit')
      this.change(() => after, stroke)
      return true
    })
  }

  travel(direction: 'undo' | 'redo'): Promise<void> {
    return this.inTurn(() => this.edits.travel(direction))
  }

  async copy(): Promise<void> {
    await this.inTurn(() => this.bridge.call('copyDocument', this.file()))
    notify({ topic: 'copy', text: t('lab.copied') })
  }
}
