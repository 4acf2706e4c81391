import { parentPort, workerData } from 'node:worker_threads'
import type { Range } from '../../core/search/solver'
import type { Watch } from '../../core/search/watch'
import { Cancelled, type JobRequest, type WorkerMessage } from './messages'
import { WORK, type Jobs } from './table'

const PROGRESS_GAP_MS = 150

/** Holds the id of the job to abandon. A busy worker cannot read messages, but it can read this. */
const cancelledId = workerData as Int32Array

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message)
}

function listenersFor(id: number): [Watch, (range: Range) => void] {
  let work = 0
  let range: Range | undefined
  let reported = performance.now()
  const watch: Watch = (more) => {
    if (Atomics.load(cancelledId, 0) === id) throw new Cancelled()
    work += more
    if (performance.now() - reported < PROGRESS_GAP_MS) return
    reported = performance.now()
    post({ kind: 'progress', work, range })
    range = undefined
  }
  return [watch, (narrower) => (range = narrower)]
}

async function run({ id, name, request }: JobRequest): Promise<void> {
  try {
    const work = WORK[name as keyof Jobs] as (
      request: unknown,
      ...listeners: ReturnType<typeof listenersFor>
    ) => unknown
    post({ kind: 'done', reply: await work(request, ...listenersFor(id)) })
  } catch (error) {
    post(error instanceof Cancelled ? { kind: 'cancelled' } : { kind: 'failed', detail: String(error) })
  }
}

parentPort?.on('message', (job: JobRequest) => void run(job))
