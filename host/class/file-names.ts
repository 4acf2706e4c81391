// Names as zips and Linux's disks keep them: bytes, in UTF-8 or in a Chinese Windows' GBK.
import { isUtf8 } from 'node:buffer'

/** The names of one folder or one zip, which were most likely written in one encoding. */
export function decodeNames(names: readonly Buffer[]): string[] {
  const gbk = names.every((name) => isUtf8(name)) ? null : new TextDecoder('gb18030')
  return names.map((name) => {
    // 谢伟 in GBK is valid UTF-8 too, for лΰ. Chinese in UTF-8 has sequences of three bytes, and that has none.
    const isGbk = !isUtf8(name) || !name.some((byte) => byte >= 0xe0)
    return gbk && isGbk ? gbk.decode(name) : name.toString()
  })
}

const LITTER = /^(\.(?!\.?$)|~\$|__MACOSX$|desktop\.ini$|(eh)?thumbs\.db$|Icon\r$|\$RECYCLE\.BIN$)/i

/** What systems and editors leave lying about, hidden files among it. */
export function isLitter(name: string): boolean {
  return LITTER.test(name)
}
