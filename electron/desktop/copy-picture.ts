import * as electron from 'electron'

/** Electron 41's clipboard, which the offline fallback has. */
interface OlderClipboard {
  writeImage?(image: electron.NativeImage): void
}

export async function copyPicture(png: Uint8Array): Promise<void> {
  const older = electron.clipboard as OlderClipboard
  if (older.writeImage) return older.writeImage(electron.nativeImage.createFromBuffer(Buffer.from(png)))
  const picture = new Blob([new Uint8Array(png)], { type: 'image/png' })
  return electron.clipboard.write([new electron.ClipboardItem({ 'image/png': picture })])
}
