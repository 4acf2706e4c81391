import { strToU8, zipSync } from 'fflate'

export type ZipFiles = Record<string, string | Uint8Array>

export function zipOf(files: ZipFiles, level: 0 | 6 = 6): Uint8Array {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ])
  return zipSync(Object.fromEntries(entries), { level })
}

/** Puts other bytes of the same length wherever an ASCII stand-in is, such as a name in GBK. */
export function withBytes(zip: Uint8Array, standIn: string, bytes: readonly number[]): Uint8Array {
  const changed = zip.slice()
  const wanted = strToU8(standIn)
  for (let at = 0; at < zip.length; at++) {
    if (wanted.every((byte, i) => zip[at + i] === byte)) changed.set(bytes, at)
  }
  return changed
}

/** Overwrites a field in each entry of a zip's directory. */
export function withField(zip: Uint8Array, field: 'flags' | 'method' | 'size', value: number): Uint8Array {
  const changed = zip.slice()
  const view = new DataView(changed.buffer)
  for (let at = 0; at + 46 < zip.length; at++) {
    if (view.getUint32(at, true) !== 0x02014b50) continue
    if (field === 'size') view.setUint32(at + 24, value, true)
    else view.setUint16(at + (field === 'flags' ? 8 : 10), value, true)
  }
  return changed
}
