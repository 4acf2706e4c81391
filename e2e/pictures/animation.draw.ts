import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import gifenc from 'gifenc'
import { ROOT } from '../app'
import { expect, test } from '../fixtures'
import { rgbaOf } from './picture'

const { applyPalette, GIFEncoder, quantize } = gifenc
const SIZE = { width: 1024, height: 600 }
/** The last colour stands for "as in the frame before", which keeps the file small. */
const UNCHANGED = 255
const MAP = 'name: The ford/....R......./.BB.R..SS.X./.B..R..B..../.SS..R.B.BBB/..B..B....../.T..R.BB.##.'

function gifOf(frames: { png: Buffer; delay: number }[]): Uint8Array {
  const pixels = frames.map(({ png }) => rgbaOf(png))
  const sample = new Uint8Array(
    Buffer.concat(pixels.filter((_, index) => index % 4 === 0 || index === pixels.length - 1)),
  )
  const palette = quantize(sample, UNCHANGED)
  const indexed = pixels.map((rgba) => applyPalette(rgba, palette))
  const gif = GIFEncoder()
  indexed.forEach((now, frame) => {
    const changes = now.map((colour, i) =>
      frame > 0 && colour === indexed[frame - 1][i] ? UNCHANGED : colour,
    )
    const options = {
      delay: frames[frame].delay,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    }
    gif.writeFrame(
      changes,
      SIZE.width,
      SIZE.height,
      frame === 0 ? { ...options, palette: [...palette, [0, 0, 0]] } : options,
    )
  })
  gif.finish()
  return gif.bytes()
}

test("the README's animation: a map is drawn, driven and reviewed", async ({ open }) => {
  const app = await open(MAP)
  await app.resize(SIZE.width, SIZE.height)
  await app.page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' })
  const frames: { png: Buffer; delay: number }[] = []
  const shoot = async (delay: number) => {
    await app.page.waitForTimeout(300)
    frames.push({ png: await app.page.screenshot(), delay })
  }
  await expect(app.id('best')).toHaveText(/\d/)
  await shoot(900)
  await app.press('3')
  for (const y of [4, 3, 2]) {
    await app.drag([8, y])
    await shoot(700)
  }
  await app.id('mode-manual').click()
  await app.id('restart').click()
  await shoot(700)
  for (const key of 'RRRUURRFRRUUUUURRRRRDD') {
    await app.drive(key)
    await shoot(170)
  }
  await expect(app.id('verdict')).toBeVisible()
  await shoot(1200)
  await expect(app.id('reason')).toBeVisible()
  await shoot(4000)
  writeFileSync(join(ROOT, 'docs/pictures/tour.gif'), gifOf(frames))
})
