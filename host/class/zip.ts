// One zip's directory, and its entries' bytes.
import { crc32, inflateRawSync } from 'node:zlib'
import * as yauzl from 'yauzl'
import type { FileFault } from '../../core/formats/fault'
import { fail, ok, type Result } from '../../core/result'
import { heldBytes, inflatedBytes, partOf, type Bytes } from './bytes'
import { decodeNames } from './file-names'

export const ZIP_LIMITS = { levels: 3, entries: 20_000, bytes: 512 * 2 ** 20 } as const

export interface Amount {
  readonly entries: number
  readonly bytes: number
}

export interface ZipEntry {
  /** With / between folders, and after a folder's own name. */
  readonly name: string
  readonly size: number
  open(): Promise<Result<Bytes, FileFault>>
  /** All of what `open` gave, checked. */
  readWhole(bytes: Bytes): Promise<Result<Uint8Array, FileFault>>
}

export interface Zip {
  readonly entries: readonly ZipEntry[]
  readonly amount: Amount
}

export const DAMAGED = fail({ code: 'damaged-zip' })
/** A smaller entry is inflated in one go, which is far quicker. */
const MOST_HELD_BYTES = 2 ** 20
const MOST_NAME_BYTES = 1024
const [STORED, DEFLATED] = [0, 8]
const UTF8_FLAG = 0x800
const UNICODE_PATH_FIELD = 0x7075

class Reader extends yauzl.RandomAccessReader {
  constructor(private readonly bytes: Bytes) {
    super()
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    this.bytes.read(position, length).then((read) => done(null, read.copy(into, offset)), done)
  }
}

/** The limit that an amount breaks, if it breaks one. */
function excessOf(amount: Amount, room: Amount): FileFault | null {
  if (amount.entries > room.entries) return { code: 'zip-too-many', limit: ZIP_LIMITS.entries }
  return amount.bytes > room.bytes ? { code: 'zip-too-large', limit: ZIP_LIMITS.bytes / 2 ** 20 } : null
}

/** Null unless the zip itself says that the name is Unicode. */
function declaredName({
  generalPurposeBitFlag: flags,
  fileNameRaw,
  extraFields,
}: yauzl.Entry): string | null {
  const isDeclared = flags & UTF8_FLAG || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)
  const name = isDeclared
    ? yauzl.getFileNameLowLevel(flags | UTF8_FLAG, fileNameRaw, extraFields, true)
    : null
  return name?.includes('\ufffd') || fileNameRaw.length > MOST_NAME_BYTES ? null : name
}

/** Keeps the numbers alone, since an entry's comment and extra fields may take 128 KiB. */
function accessTo(zip: yauzl.ZipFile, whole: Bytes, entry: yauzl.Entry): Omit<ZipEntry, 'name'> {
  const { compressedSize, uncompressedSize: size, compressionMethod: method, crc32: check } = entry
  const header = Object.assign(new yauzl.Entry(), {
    compressedSize,
    relativeOffsetOfLocalHeader: entry.relativeOffsetOfLocalHeader,
  })
  const isLocked = entry.isEncrypted()

  async function open(): Promise<Result<Bytes, FileFault>> {
    if (isLocked) return fail({ code: 'locked-zip' })
    if (method !== STORED && method !== DEFLATED) return fail({ code: 'zip-method' })
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(header, { minimal: true })
    const packed = partOf(whole, fileDataStart, compressedSize)
    if (method === STORED || size === 0) return ok(partOf(packed, 0, size))
    if (Math.max(size, compressedSize) > MOST_HELD_BYTES) return ok(inflatedBytes(packed, size))
    return ok(heldBytes(inflateRawSync(await packed.read(0, compressedSize), { maxOutputLength: size })))
  }

  async function readWhole(bytes: Bytes): Promise<Result<Uint8Array, FileFault>> {
    const content = await bytes.read(0, size)
    return content.length === size && crc32(content) === check ? ok(content) : DAMAGED
  }

  return {
    size,
    open: () => open().catch(() => DAMAGED),
    readWhole: (bytes) => readWhole(bytes).catch(() => DAMAGED),
  }
}

async function readDirectory(bytes: Bytes, room: Amount): Promise<Result<Zip, FileFault>> {
  const options = { decodeStrings: false, autoClose: false }
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(bytes), bytes.size, options)
  const amount = { entries: zip.entryCount, bytes: 0 }
  const listed: { raw: Buffer; declared: string | null; at: number; access: Omit<ZipEntry, 'name'> }[] = []
  if (!excessOf(amount, room)) {
    for await (const entry of zip.eachEntry()) {
      // Entries can overlap, and one can be long and unpack to nothing, so the larger size is the work.
      amount.bytes += Math.max(entry.uncompressedSize, entry.compressedSize)
      if (excessOf(amount, room)) break
      const declared = declaredName(entry)
      const raw = Buffer.from(declared === null ? entry.fileNameRaw.subarray(0, MOST_NAME_BYTES) : [])
      listed.push({
        raw,
        declared,
        at: entry.relativeOffsetOfLocalHeader,
        access: accessTo(zip, bytes, entry),
      })
    }
  }
  const excess = excessOf(amount, room)
  if (excess) return fail(excess)

  // In the order in which they lie, so that a deflated zip is read in one pass.
  listed.sort((a, b) => a.at - b.at)
  const names = decodeNames(listed.map(({ raw }) => raw))
  // A backslash can be the second byte of a character in GBK, so it is looked for only after decoding.
  const entries = listed.map(({ declared, access }, i) => ({
    ...access,
    name: (declared ?? names[i]).replaceAll('\\', '/'),
  }))
  return ok({ entries, amount })
}

/** Reads the directory alone, and stops as soon as that promises more than there is room for. */
export function openZip(bytes: Bytes, room: Amount): Promise<Result<Zip, FileFault>> {
  return readDirectory(bytes, room).catch(() => DAMAGED)
}
