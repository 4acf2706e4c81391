import { JOB_NAMES, type JobName } from '../ipc/contract'
import { send } from '../window'
import { Lane } from './lane'
import type { Jobs } from './table'
// oxlint-disable-next-line import/default -- the bundler supplies this export
import createWorker from './worker?nodeWorker'

const [quick, long] = [0, 1].map(() => new Lane(createWorker, (job, work) => send('progress', { job, work })))

/** What the user is waiting on while painting or driving never queues behind a review or a grading. */
const QUICK_JOBS: (keyof Jobs)[] = ['solve', 'hint', 'wayOn', 'canReachStar']

const laneOf = (name: keyof Jobs): Lane => (QUICK_JOBS.includes(name) ? quick : long)

export function runJob<Name extends keyof Jobs>(
  name: Name,
  request: Jobs[Name]['request'],
): Promise<Jobs[Name]['reply']> {
  return laneOf(name).run(name, request) as Promise<Jobs[Name]['reply']>
}

export function cancelJob(name: keyof Jobs): void {
  laneOf(name).cancel(name)
}

export function warmUp(): void {
  quick.warm()
}

type JobHandlers = { [Name in JobName]: (request: Jobs[Name]['request']) => Promise<Jobs[Name]['reply']> }

export const jobHandlers = Object.fromEntries(
  JOB_NAMES.map((name) => [name, (request: unknown) => laneOf(name).run(name, request)]),
) as JobHandlers
