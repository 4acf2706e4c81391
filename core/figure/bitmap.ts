import { encode } from 'fast-png'
import type { Rgb } from './inks'
import type { Sheet } from './sheet'
import { element } from './svg'

/** Both Node.js and the page have it. */
declare function btoa(bytes: string): string

/** Covers the board with one pixel for each cell. `shades` are places in `palette`, and null there is clear. */
export function bitmap({ board, cell }: Sheet, shades: Uint8Array, palette: readonly (Rgb | null)[]): string {
  const png = encode({
    width: board.width,
    height: board.height,
    data: shades,
    channels: 1,
    palette: palette.map((colour) => (colour ? [...colour, 255] : [0, 0, 0, 0])),
  })
  return element('image', {
    width: board.width * cell,
    height: board.height * cell,
    'image-rendering': 'optimizeSpeed',
    style: 'image-rendering:pixelated',
    'xlink:href': `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))}`,
  })
}
