import { EventEmitter } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { levelOf } from '../../core/testing/maps'
import { Cancelled, type JobRequest } from './messages'
import { Pool } from './pool'

class FakeWorker extends EventEmitter {
  readonly jobs: JobRequest[] = []
  constructor(readonly cancelledId: Int32Array) {
    super()
  }
  unref() {}
  postMessage(job: JobRequest) {
    this.jobs.push(job)
  }
  finish(reply: unknown) {
    this.emit('message', { kind: 'done', reply })
  }
}

function setUp() {
  const workers: FakeWorker[] = []
  const progress: unknown[] = []
  const pool = new Pool(
    ({ workerData }) =>
      workers[workers.push(new FakeWorker(workerData as Int32Array)) - 1] as unknown as Worker,
    (...event) => progress.push(event),
  )
  return { pool, workers, progress }
}

const level = levelOf('T.X')
const position = { level, actions: '' }

test('a newer job takes the place of an older one of its name, running or waiting', async () => {
  const { pool, workers } = setUp()
  const [first, second, third] = [1, 2, 3].map((ammo) => pool.run('solve', { ...level, ammo }))
  await expect(first).rejects.toBeInstanceOf(Cancelled)
  await expect(second).rejects.toBeInstanceOf(Cancelled)
  expect(workers[0].cancelledId[0]).toBe(workers[0].jobs[0].id)
  workers[0].emit('message', { kind: 'cancelled' })
  expect(workers[0].jobs.map(({ request }) => request)).toMatchObject([{ ammo: 1 }, { ammo: 3 }])
  workers[0].finish('third')
  expect(await third).toBe('third')
})

test('neither a solve nor a file waits behind a review', async () => {
  const { pool, workers, progress } = setUp()
  void pool.run('review', position)
  void pool.run('read', { source: 'TX', known: {} })
  const solved = pool.run('solve', level)
  workers[0].emit('message', { kind: 'progress', work: 5 })
  workers[2].finish('solved')
  expect(await solved).toBe('solved')
  expect(workers.map(({ jobs }) => jobs.map(({ name }) => name))).toEqual([['review'], ['read'], ['solve']])
  expect(progress).toEqual([['review', 5, undefined]])
})

test('a hint waits for a solve only if that will answer it', async () => {
  const { pool, workers } = setUp()
  void pool.run('solve', level)
  const [atStart, later] = [pool.run('hint', position), pool.run('hint', { level, actions: 'L' })]
  await expect(atStart).rejects.toBeInstanceOf(Cancelled)
  workers[1].finish('aside')
  expect(await later).toBe('aside')
  void pool.run('hint', position)
  workers[0].finish('solved')
  expect(workers.map(({ jobs }) => jobs.map(({ name }) => name))).toEqual([['solve', 'hint'], ['hint']])
})

test('a job whose worker dies is tried once more, and the next job still runs', async () => {
  const { pool, workers } = setUp()
  const [fatal, next] = [pool.run('review', position), pool.run('heat', position)]
  workers[0].emit('exit')
  workers[1].emit('exit')
  await expect(fatal).rejects.toThrow('stopped unexpectedly')
  workers[2].finish('heat')
  expect(await next).toBe('heat')
})
