import { formatDraft } from '../../core/formats/write'
import type { Draft } from '../../core/map/draft'
import { kindOf, type Commission, type OfKind } from '../../core/map/grades'
import type { Ports } from '../ports'
import { puzzleIn, type PuzzleStore } from './store'

const MOST_READY = 16

const isSame = (a: Commission, b: Commission): boolean =>
  a.grade === b.grade && a.seed === b.seed && kindOf(a) === kindOf(b)

/** Composes one puzzle at a time on a worker. A puzzle that somebody waits for goes before those that may be wanted later. */
export class Composer {
  private current?: { commission: Commission; draft: Promise<Draft> }
  private wantedLater: Commission[] = []

  constructor(
    private readonly jobs: Ports['jobs'],
    private readonly storeOf: (kind: OfKind) => PuzzleStore,
  ) {}

  async now(commission: Commission): Promise<Draft> {
    if (this.current && isSame(this.current.commission, commission)) return this.current.draft
    return this.ready(commission) ?? this.start(commission)
  }

  ahead(commissions: readonly Commission[]): void {
    this.wantedLater = [...commissions]
    this.composeNext()
  }

  private ready(commission: Commission): Draft | null {
    const { ready } = this.storeOf(commission).kept
    return puzzleIn(
      ready.find(({ grade, seed }) => grade === commission.grade && seed === commission.seed)?.text,
    )
  }

  private composeNext(): void {
    if (this.current) return
    this.wantedLater = this.wantedLater.filter((commission) => !this.ready(commission))
    const next = this.wantedLater.shift()
    // Nobody waits for it. If it is stopped or fails, it is composed when it is asked for.
    if (next) this.start(next).catch(() => {})
  }

  private start(commission: Commission): Promise<Draft> {
    const composing = async (): Promise<Draft> => {
      try {
        const draft = await this.jobs.run('compose', commission)
        const made = { grade: commission.grade, seed: commission.seed, text: formatDraft(draft) }
        this.storeOf(commission).change(({ ready }) => ({ ready: [made, ...ready].slice(0, MOST_READY) }))
        return draft
      } finally {
        if (this.current?.commission === commission) this.current = undefined
        this.composeNext()
      }
    }
    this.current = { commission, draft: composing() }
    return this.current.draft
  }
}
