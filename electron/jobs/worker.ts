import { parentPort, workerData } from 'node:worker_threads'
import type { Watch } from '../../core/search/watch'
import { Cancelled, type JobRequest, type WorkerMessage } from './messages'
import { WORK, type Jobs } from './table'

const PROGRESS_GAP_MS = 150

/** Holds the id of the job to abandon. A busy worker cannot read messages, but it can read this. */
const cancelledId = workerData as Int32Array

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message)
}

function watchFor(id: number): Watch {
  let work = 0
  let reported = performance.now()
  return (more) => {
    if (Atomics.load(cancelledId, 0) === id) throw new Cancelled()
    work += more
    if (performance.now() - reported < PROGRESS_GAP_MS) return
    reported = performance.now()
    post({ kind: 'progress', work })
  }
}

async function run({ id, name, request }: JobRequest): Promise<void> {
  try {
    const work = WORK[name as keyof Jobs] as (request: unknown, watch: Watch) => unknown
    post({ kind: 'done', reply: await work(request, watchFor(id)) })
  } catch (error) {
    post(error instanceof Cancelled ? { kind: 'cancelled' } : { kind: 'failed', detail: String(error) })
  }
}

parentPort?.on('message', (job: JobRequest) => void run(job))
