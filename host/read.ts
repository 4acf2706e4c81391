import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { MAX_FILE_BYTES } from '../core/formats/decode'
import type { FileFault } from '../core/formats/fault'
import { fail, ok, type Result } from '../core/result'

export type Content = Result<Uint8Array, FileFault>

const TOO_LARGE = fail({ code: 'too-large', limit: MAX_FILE_BYTES / 2 ** 20 })

/** The operating system's code for an error, such as ENOSPC, or else its message. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message
}

function readSome(descriptor: number, buffer: Uint8Array, from: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, from, buffer.length - from, null)
    } catch (error) {
      // Windows ends a pipe with EOF, and a terminal with nothing typed yet answers EAGAIN.
      if (causeOf(error) === 'EOF') return 0
      if (causeOf(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
    }
  }
}

function readBounded(descriptor: number): Content {
  const { size } = fstatSync(descriptor)
  if (size > MAX_FILE_BYTES) return TOO_LARGE
  // A pipe has no size, so reading stops one byte past the limit. Untouched pages cost no memory.
  const buffer = Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1)
  let length = 0
  for (let read = 1; read > 0 && length < buffer.length; length += read)
    read = readSome(descriptor, buffer, length)
  return length > MAX_FILE_BYTES ? TOO_LARGE : ok(new Uint8Array(buffer.subarray(0, length)))
}

/** Reads a path or an open descriptor, refusing what is over the size limit before it is read whole. */
export function readLimited(source: string | number): Content {
  let opened: number | undefined
  try {
    return readBounded(typeof source === 'number' ? source : (opened = openSync(source, 'r')))
  } catch (error) {
    return fail({ code: 'unreadable', cause: causeOf(error) })
  } finally {
    if (opened !== undefined) closeSync(opened)
  }
}

/** As `readLimited`, for callers that must never wait on a pipe or a device. */
export function readOrdinaryFile(path: string): Content {
  try {
    const stats = statSync(path)
    if (!stats.isFile())
      return fail({ code: 'unreadable', cause: stats.isDirectory() ? 'EISDIR' : 'NOT_A_FILE' })
  } catch (error) {
    return fail({ code: 'unreadable', cause: causeOf(error) })
  }
  return readLimited(path)
}
