import { JOB_NAMES, type JobName } from '../ipc/contract'
import { Lane, type CreateWorker } from './lane'
import type { Jobs } from './table'

export interface JobRunner {
  /** Rejects with `Cancelled` when a newer job of the same name takes its place. */
  run<Name extends keyof Jobs>(name: Name, request: Jobs[Name]['request']): Promise<Jobs[Name]['reply']>
  cancel(name: keyof Jobs): void
}

type LaneName = 'quick' | 'files' | 'cards' | 'long'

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
    private readonly onProgress: (name: string, work: number) => void,
  ) {}

  run<Name extends keyof Jobs>(name: Name, request: Jobs[Name]['request']): Promise<Jobs[Name]['reply']> {
    return this.laneOf(name).run(name, request) as Promise<Jobs[Name]['reply']>
  }

  cancel(name: keyof Jobs): void {
    this.laneOf(name).cancel(name)
  }

  warmUp(): void {
    this.laneOf('solve').warm()
  }

  private laneOf(name: keyof Jobs): Lane {
    return (this.lanes[LANES[name] ?? 'long'] ??= new Lane(this.createWorker, this.onProgress))
  }
}

type JobHandlers = { [Name in JobName]: (request: Jobs[Name]['request']) => Promise<Jobs[Name]['reply']> }

export function jobHandlers(jobs: JobRunner): JobHandlers {
  return Object.fromEntries(
    JOB_NAMES.map((name) => [name, (request: never) => jobs.run(name, request)]),
  ) as unknown as JobHandlers
}
