// Draws the icon with the game's own art. Packaging needs it ready-made in every size and format.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../app'
import { bundle } from '../bundle'
import { test } from '../fixtures'

type Pictures = Map<number, Buffer>

function ico(pictures: Pictures) {
  const entries = [...pictures].filter(([side]) => side <= 256)
  const head = Buffer.alloc(6 + 16 * entries.length)
  head.writeUInt16LE(1, 2)
  head.writeUInt16LE(entries.length, 4)
  let offset = head.length
  entries.forEach(([side, png], index) => {
    const at = 6 + 16 * index
    head.set([side % 256, side % 256, 0, 0, 1, 0, 32, 0], at)
    head.writeUInt32LE(png.length, at + 8)
    head.writeUInt32LE(offset, at + 12)
    offset += png.length
  })
  return Buffer.concat([head, ...entries.map(([, png]) => png)])
}

function icns(pictures: Pictures) {
  const chunk = (type: string, body: Buffer) => {
    const head = Buffer.from(`${type}size`)
    head.writeUInt32BE(8 + body.length, 4)
    return Buffer.concat([head, body])
  }
  const types = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 }
  return chunk(
    'icns',
    Buffer.concat(
      Object.entries(types).map(([type, side]) => chunk(type, pictures.get(side) ?? Buffer.of())),
    ),
  )
}

test('icons', async ({ launch }) => {
  const art = await bundle('renderer/art/icon.ts', 'art')
  const { page } = await launch()
  const pictures: Pictures = new Map()
  for (const side of [16, 32, 48, 64, 128, 256, 512]) {
    const address = await page.evaluate<string>(`(() => {
      ${art}
      const canvas = Object.assign(document.createElement('canvas'), { width: ${side}, height: ${side} })
      const pen = canvas.getContext('2d')
      pen.scale(${side}, ${side})
      art.drawIcon(pen)
      return canvas.toDataURL()
    })()`)
    const png = Buffer.from(address.split(',')[1], 'base64')
    pictures.set(side, png)
    writeFileSync(join(ROOT, `build/icons/${side}x${side}.png`), png)
    if (side === 256) writeFileSync(join(ROOT, 'assets/icon.png'), png)
  }
  writeFileSync(join(ROOT, 'build/icons/icon.ico'), ico(pictures))
  writeFileSync(join(ROOT, 'build/icons/icon.icns'), icns(pictures))
})
