// Unpacks the layers of a Tiled map, and lays them over one another.
import { Decompress } from 'fflate'
import type { Size } from '../../map/geometry'
import { MAX_FILE_BYTES } from '../decode'
import { excerpt, refuse } from '../fault'
import { withoutFlips } from './tile-id'

export interface Layer {
  readonly line: number
  readonly isVisible: boolean
  readonly compression: string
  /** The ids, or base64. */
  readonly data: readonly unknown[] | string
}

const ID_BYTES = 4
/** Deflate gains at most about a thousandfold, so each piece unpacks to a few megabytes. */
const PIECE = 4096

/** Stops once there is more than `length`, however much the rest would unpack to. */
function inflate(packed: Uint8Array, length: number): Uint8Array | null {
  const bytes = new Uint8Array(length)
  let written = 0
  const stream = new Decompress((piece) => {
    if (written + piece.length <= length) bytes.set(piece, written)
    written += piece.length
  })
  for (let at = 0; at < packed.length && written <= length; at += PIECE)
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length)
  return written === length ? bytes : null
}

function unpack(base64: string, isPacked: boolean, cells: number): number[] | null {
  try {
    const packed = Uint8Array.from(atob(base64.trim()), (character) => character.charCodeAt(0))
    const bytes = isPacked ? inflate(packed, cells * ID_BYTES) : packed
    if (bytes?.length !== cells * ID_BYTES) return null
    const view = new DataView(bytes.buffer)
    return Array.from({ length: cells }, (_, cell) => view.getUint32(cell * ID_BYTES, true))
  } catch {
    return null
  }
}

const isId = (id: unknown): id is number =>
  typeof id === 'number' && Number.isInteger(id) && id >= 0 && id < 2 ** 32

function idsOf({ line, compression, data }: Layer, { width, height }: Size): readonly number[] {
  if (!['', 'zlib', 'gzip'].includes(compression))
    refuse({ code: 'tiled-compression', line, found: excerpt(compression) })
  const ids = typeof data === 'string' ? unpack(data, compression !== '', width * height) : data
  return ids?.length === width * height && ids.every(isId)
    ? ids
    : refuse({ code: 'tiled-layer', line, rows: height, columns: width })
}

/** Each cell's topmost tile, or 0. A hidden layer counts only if all are hidden. */
export function topmostIds(layers: readonly Layer[], size: Size): Uint32Array {
  const shown = layers.some(({ isVisible }) => isVisible)
    ? layers.filter(({ isVisible }) => isVisible)
    : layers
  const topmost = new Uint32Array(size.width * size.height)
  if (shown.length * topmost.byteLength > MAX_FILE_BYTES)
    refuse({ code: 'unpacks-too-large', limit: MAX_FILE_BYTES / 2 ** 20 })
  for (const layer of shown) {
    idsOf(layer, size).forEach((id, cell) => (topmost[cell] = withoutFlips(id) || topmost[cell]))
  }
  return topmost
}
