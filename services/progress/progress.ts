// Each player's runs in progress and best runs.
import { inverseOf, turnedMap, turnedRun, variantFor } from '../../core/class/variants'
import { beats, medalFor, type PersonalBest } from '../../core/coach/medal'
import type { Attempt } from '../../core/map/attempt'
import { emptyDraft, type Level } from '../../core/map/draft'
import type { Player, Progress, RememberedRun } from '../contract/progress'
import type { Digest } from '../ports'
import { memoryStorage } from '../stores/memory'
import { Stores, type Store } from '../stores/store'
import { carriedOverIn } from './carried-over'
import { puzzleKey } from './key'
import {
  bestOf,
  changeProgress,
  OWNERS_LOCKER,
  progressFile,
  UNTIMED,
  type StoredProgress,
} from './progress-file'
import { Students } from './students'

/** A finish whose medal is not known yet. */
export type Finished = Omit<PersonalBest, 'medal'>

/** One player's progress on one puzzle. Runs go in and come out as that player's copy of the map has them. */
export interface PuzzleProgress {
  recall(scope?: string): Progress
  keepRun(scope: string, run: RememberedRun): void
  /** Whether it is the new best. */
  offer(run: Finished): boolean
  rate(optimum: number): void
  noteHelp(): void
}

export class Progresses {
  readonly students: Students
  private readonly trials = new Map<string, Progresses>()

  constructor(
    private readonly stores: Stores,
    private readonly digest: Digest,
  ) {
    this.students = new Students(stores)
  }

  /** A teacher's trial of a homework has progress of its own, which is never written. */
  within(trial: string | null): Progresses {
    if (!trial) return this
    const inMemory =
      this.trials.get(trial) ?? new Progresses(new Stores(memoryStorage(), () => {}), this.digest)
    this.trials.set(trial, inMemory)
    return inMemory
  }

  on(player: Player, level: Level): PuzzleProgress {
    if (player?.trial) return this.within(player.trial).on({ ...player, trial: null }, level)
    const { stores, digest, students } = this
    // Everything is kept as the teacher drew the map, so a corrected id turns the runs with the maps.
    const variant = player?.vary ? variantFor(level, player.id) : 0
    const drawn = variant ? turnedMap({ ...emptyDraft(level), ...level }, inverseOf(variant)) : level
    const turned = <Run extends Attempt>(run: Run, by: number): Run => ({
      ...run,
      actions: turnedRun(run.actions, by),
    })
    const puzzle = puzzleKey(digest, drawn)
    const lockers = player ? (students.holderOf(player.key)?.lockers ?? [player.key]) : [OWNERS_LOCKER]
    const files = lockers.map((locker) => progressFile(stores, digest, locker, puzzle))
    const [own] = files
    const best = (): StoredProgress['best'] => bestOf(...files.map((file) => file.value?.best))

    return {
      recall: (scope = '') => {
        if (!player) this.claimCarriedRun(own, puzzle, scope)
        const [run, found] = [files.map((file) => file.value?.runs[digest(scope)]).find(Boolean), best()]
        return {
          run: run?.actions ? turned(run, variant) : null,
          best: found && turned(found, variant),
          sawHelp: own.value?.sawHelp ?? false,
        }
      },
      keepRun(scope, run) {
        const kept = { [digest(scope)]: turned({ ...run, ...UNTIMED }, inverseOf(variant)) }
        changeProgress(own, ({ runs }) => ({ runs: { ...runs, ...kept } }))
      },
      offer(finished) {
        const run = turned(
          { ...finished, ...UNTIMED, medal: 'bronze', isUnrated: true } as const,
          inverseOf(variant),
        )
        const known = best()
        if (beats(run, known)) changeProgress(own, (kept) => ({ best: bestOf(kept.best, run) }))
        // Up to 0.2, help kept the optimum to silver. Driving that cost again earns what it is worth.
        else if (known?.assisted && known.medal === 'silver' && known.cost === run.cost)
          changeProgress(own, (kept) => ({ best: bestOf({ ...known, isUnrated: true }, kept.best) }))
        return beats(run, known)
      },
      rate(optimum) {
        const rated = ({ isUnrated, ...run }: NonNullable<StoredProgress['best']>): StoredProgress['best'] =>
          isUnrated ? { ...run, medal: medalFor(run.cost, optimum) } : run
        if (own.value?.best?.isUnrated)
          changeProgress(own, (kept) => ({ best: kept.best && rated(kept.best) }))
      },
      noteHelp: () => changeProgress(own, () => ({ sawHelp: true })),
    }
  }

  private claimCarriedRun(file: Store<StoredProgress>, puzzle: string, scope: string): void {
    const carried = carriedOverIn(this.stores)
    const waiting = carried.value?.runs
    const name = waiting ? this.digest(`${puzzle}\n${scope}`) : ''
    const run = waiting?.[name]
    if (!run) return
    changeProgress(file, ({ runs }) => ({ runs: { [this.digest(scope)]: run, ...runs } }))
    carried.update((stored) => {
      const { [name]: _claimed, ...runs } = stored?.runs ?? {}
      return stored && { ...stored, runs }
    })
  }
}
