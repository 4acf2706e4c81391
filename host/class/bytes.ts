// Bytes that can be read at any position without being held whole: a file, a part of one, or a part that is deflated.
import { readSync } from 'node:fs'
import { Inflate } from 'fflate'

export interface Bytes {
  readonly size: number
  /** Shorter than asked for at the end. One read at a time. */
  read(position: number, length: number): Promise<Buffer>
}

/** Deflate packs up to 1,032 bytes into one, so this much of a bomb comes to 16 MiB at most. */
const FEED = 1 << 14

export function heldBytes(content: Uint8Array): Bytes {
  const buffer = Buffer.from(content.buffer, content.byteOffset, content.length)
  return {
    size: buffer.length,
    read: async (position, length) => buffer.subarray(position, position + length),
  }
}

export function fileBytes(descriptor: number, size: number): Bytes {
  return {
    size,
    async read(position, length) {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)))
      let filled = 0
      for (let read = 1; read > 0 && filled < buffer.length; filled += read)
        read = readSync(descriptor, buffer, filled, buffer.length - filled, position + filled)
      return buffer.subarray(0, filled)
    },
  }
}

export function partOf(whole: Bytes, start: number, size: number): Bytes {
  return {
    size,
    read: (position, length) => whole.read(start + position, Math.max(0, Math.min(length, size - position))),
  }
}

/** Unlike a stream, this reads nothing ahead, so `deflated` may have other readers in between. */
async function* inflatedChunks(deflated: Bytes): AsyncGenerator<Buffer, void> {
  const ready: Buffer[] = []
  const inflate = new Inflate((chunk) =>
    ready.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)),
  )
  for (let position = 0; position < deflated.size; position += FEED) {
    inflate.push(await deflated.read(position, FEED), position + FEED >= deflated.size)
    yield* ready.splice(0)
  }
}

/** Deflate can only be read forwards, so going back starts again. A zip inside needs that about three times. */
export function inflatedBytes(deflated: Bytes, size: number): Bytes {
  let chunks = inflatedChunks(deflated)
  let chunk: Buffer = Buffer.alloc(0)
  let start = 0
  return {
    size,
    async read(position, length) {
      if (position < start) [chunks, chunk, start] = [inflatedChunks(deflated), Buffer.alloc(0), 0]
      const end = Math.min(size, position + length)
      const parts: Buffer[] = []
      for (;;) {
        const part = chunk.subarray(Math.max(0, position - start), Math.max(0, end - start))
        if (part.length > 0) parts.push(part)
        const next = start + chunk.length < end ? await chunks.next() : null
        if (!next || next.done) return Buffer.concat(parts)
        start += chunk.length
        chunk = next.value
      }
    },
  }
}
