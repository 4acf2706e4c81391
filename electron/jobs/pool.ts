import { JOB_NAMES, type JobName } from '../ipc/contract'
import type { Position } from '../ipc/values'
import { Lane, type CreateWorker } from './lane'
import type { OnProgress } from './messages'
import type { Jobs } from './table'

export interface JobRunner {
  /** Rejects with `Cancelled` when a newer job of the same name takes its place. */
  run<Name extends keyof Jobs>(name: Name, request: Jobs[Name]['request']): Promise<Jobs[Name]['reply']>
  cancel(name: keyof Jobs): void
}

type LaneName = 'quick' | 'files' | 'cards' | 'long' | 'aside'

/** What the user is waiting on while painting, driving or opening never queues behind a review or a grading. */
const LANES: Partial<Record<keyof Jobs, LaneName>> = {
  solve: 'quick',
  hint: 'quick',
  wayOn: 'quick',
  canReachStar: 'quick',
  read: 'files',
  offerSymbols: 'files',
  optimum: 'cards',
  readForCard: 'cards',
  readMaps: 'cards',
}

export class Pool implements JobRunner {
  private readonly lanes: Partial<Record<LaneName, Lane>> = {}

  constructor(
    private readonly createWorker: CreateWorker,
    private readonly onProgress: OnProgress,
  ) {}

  run<Name extends keyof Jobs>(name: Name, request: Jobs[Name]['request']): Promise<Jobs[Name]['reply']> {
    this.cancel(name)
    // A solve under way will answer a hint at the start. For one further on, waiting would only put off a second search.
    const goesAside =
      name === 'hint' && (request as Position).actions !== '' && this.lanes.quick?.isDoing('solve')
    return (goesAside ? this.lane('aside') : this.laneOf(name)).run(name, request) as Promise<
      Jobs[Name]['reply']
    >
  }

  cancel(name: keyof Jobs): void {
    for (const lane of Object.values(this.lanes)) lane.cancel(name)
  }

  warmUp(): void {
    this.laneOf('solve').warm()
  }

  private laneOf(name: keyof Jobs): Lane {
    return this.lane(LANES[name] ?? 'long')
  }

  private lane(name: LaneName): Lane {
    return (this.lanes[name] ??= new Lane(this.createWorker, this.onProgress))
  }
}

type JobHandlers = { [Name in JobName]: (request: Jobs[Name]['request']) => Promise<Jobs[Name]['reply']> }

export function jobHandlers(jobs: JobRunner): JobHandlers {
  return Object.fromEntries(
    JOB_NAMES.map((name) => [name, (request: never) => jobs.run(name, request)]),
  ) as unknown as JobHandlers
}
