export interface JobRequest {
  id: number
  name: string
  request: unknown
}

export type WorkerMessage =
  | { kind: 'progress'; work: number }
  | { kind: 'done'; reply: unknown }
  | { kind: 'cancelled' }
  | { kind: 'failed'; detail: string }

export class Cancelled extends Error {}
