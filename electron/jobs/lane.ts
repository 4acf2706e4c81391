import type { Worker } from 'node:worker_threads'
import { Cancelled, type JobRequest, type OnProgress, type WorkerMessage } from './messages'

interface Job extends JobRequest {
  resolve(reply: unknown): void
  reject(error: Error): void
  /** A job whose worker died gets one more try, in case the job was not the cause. */
  wasRetried?: boolean
}

export type CreateWorker = (options: { workerData: unknown }) => Worker

/** One worker thread and the jobs waiting for it. */
export class Lane {
  private readonly cancelledId = new Int32Array(new SharedArrayBuffer(4))
  private worker?: Worker
  private active?: Job
  private waiting: Job[] = []
  private lastId = 0

  constructor(
    private readonly createWorker: CreateWorker,
    private readonly onProgress: OnProgress,
  ) {}

  run(name: string, request: unknown): Promise<unknown> {
    this.cancel(name)
    return new Promise((resolve, reject) => {
      this.waiting.push({ id: ++this.lastId, name, request, resolve, reject })
      this.next()
    })
  }

  cancel(name: string): void {
    for (const job of [this.active, ...this.waiting]) if (job?.name === name) job.reject(new Cancelled())
    this.waiting = this.waiting.filter((job) => job.name !== name)
    if (this.active?.name === name) Atomics.store(this.cancelledId, 0, this.active.id)
  }

  isDoing(name: string): boolean {
    return [this.active, ...this.waiting].some((job) => job?.name === name)
  }

  warm(): Worker {
    if (this.worker) return this.worker
    const worker = this.createWorker({ workerData: this.cancelledId })
    worker.on('message', (message: WorkerMessage) => this.receive(message))
    worker.on('error', (error) => console.error(error))
    worker.on('exit', () => this.replaceWorker())
    worker.unref()
    return (this.worker = worker)
  }

  private next(): void {
    if (this.active || !(this.active = this.waiting.shift())) return
    const { id, name, request } = this.active
    this.warm().postMessage({ id, name, request })
  }

  private receive(message: WorkerMessage): void {
    const job = this.active
    if (!job) return
    if (message.kind === 'progress') return this.onProgress(job.name, message.work, message.range)
    if (message.kind === 'done') job.resolve(message.reply)
    if (message.kind === 'failed') job.reject(new Error(message.detail))
    this.active = undefined
    this.next()
  }

  private replaceWorker(): void {
    const job = this.active
    this.worker = this.active = undefined
    if (job?.wasRetried) job.reject(new Error('the search stopped unexpectedly'))
    else if (job && job.id !== this.cancelledId[0]) this.waiting.unshift({ ...job, wasRetried: true })
    this.next()
  }
}
