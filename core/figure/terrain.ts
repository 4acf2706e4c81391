import { hitsAt, type Damage } from '../map/damage'
import type { Board } from '../map/draft'
import { ORIGIN, pointAt } from '../map/geometry'
import { TILES, type TileName } from '../map/tiles'
import type { Translate } from '../text/translate'
import { cellDrawings, flatColours, LEAST_TEXTURED_CELL } from './art/cell'
import { alternateGround } from './art/landscapes'
import { bitmap } from './bitmap'
import { BLACK, rgbOf, WHITE } from './inks'
import type { Part } from './part'
import type { Sheet } from './sheet'
import { box, placed, shape, stroke } from './svg'

type Terrain = Exclude<TileName, 'enemy'>
type Look = Terrain | 'cracked' | 'rubble'
const LOOKS: readonly Look[] = ['ground', 'brick', 'steel', 'river', 'rock', 'cracked', 'rubble']

/** Each cell's place in LOOKS. An enemy stands on ground. */
function looksOf(board: Board, damage: Damage): Uint8Array {
  return board.tiles.map((tile, index) => {
    const hits = hitsAt(damage, pointAt(board, index))
    const { name, hits: strength } = TILES[tile]
    if (name === 'enemy') return LOOKS.indexOf('ground')
    return LOOKS.indexOf(hits === 0 ? name : hits < strength ? 'cracked' : 'rubble')
  })
}

const PRINT_GREYS: Record<Terrain, string> = {
  ground: WHITE,
  river: '#d0d0d0',
  brick: '#989898',
  steel: '#585858',
  rock: BLACK,
}

/** For cells too small for a picture, where print has nothing but greys left. */
function flatColour(look: Look, { inks, landscape }: Sheet): string {
  const colours = inks.isPrint ? PRINT_GREYS : flatColours(landscape)
  return colours[look === 'rubble' ? 'ground' : look === 'cracked' ? 'steel' : look]
}

/** The outline of the cells that pass a test, as one rectangle for each run of them in a row. */
export function areaOf({ board }: Sheet, holds: (index: number) => boolean): string {
  let d = ''
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const start = x
      while (x < board.width && holds(y * board.width + x)) x++
      if (x > start) d += `M${start} ${y}H${x}v1H${start}z`
    }
  }
  return d
}

function repeated(count: number, line: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => line(i)).join('')
}

function printed({ board, cell, stamp }: Sheet, looks: Uint8Array): string[] {
  const { width, height } = board
  const grid = repeated(width, (x) => `M${x} 0V${height}`) + repeated(height, (y) => `M0 ${y}H${width}`)
  const pictures = Array.from(looks, (place, index) => {
    const look = LOOKS[place]
    return look === 'ground' ? '' : stamp(look, pointAt(board, index))
  })
  return [stroke(grid, BLACK, Math.min(0.04, 1 / cell)), ...pictures]
}

/** The screen style's terrain, from the same drawings as the app's board. */
function painted({ board, landscape, cell, stamp }: Sheet, damage: Damage): string[] {
  const { width, height } = board
  // Every other row and every other column, filled by the even-odd rule, make a chequerboard.
  const stripes =
    repeated(width >> 1, (i) => `M${2 * i + 1} 0h1V${height}h-1z`) +
    repeated(height >> 1, (i) => `M0 ${2 * i + 1}v1H${width}v-1z`)
  const scenery = { board, landscape, isTextured: cell >= LEAST_TEXTURED_CELL, edgeVariants: 1 }
  const pictures = Array.from(board.tiles, (_, index) => {
    const place = pointAt(board, index)
    return cellDrawings(scenery, place.x, place.y, hitsAt(damage, place)).map((drawing) =>
      stamp(drawing, place),
    )
  })
  return [
    box(0, 0, width, height, { fill: landscape.ground }),
    shape(stripes, alternateGround(landscape), { 'fill-rule': 'evenodd' }),
    ...pictures.flat(),
  ]
}

/** One cell as a legend shows it. */
export function tilePicture(sheet: Sheet, look: Look): string {
  const under = box(0, 0, 1, 1, { fill: flatColour('ground', sheet) })
  return look === 'ground' ? under : under + sheet.stamp(look)
}

export function terrainPart(sheet: Sheet, damage: Damage, t: Translate): Part {
  const { board, inks, hasPictures } = sheet
  const looks = looksOf(board, damage)
  const keys = LOOKS.flatMap((look, place) => {
    const isDamage = look === 'cracked' || look === 'rubble'
    if (look === 'ground' || !looks.includes(place) || (isDamage && !hasPictures)) return []
    const picture = hasPictures
      ? tilePicture(sheet, look)
      : box(0, 0, 1, 1, { fill: flatColour(look, sheet) })
    return { picture, words: t(isDamage ? `figure.${look}` : `tile.${look}`) }
  })
  const palette = LOOKS.map((look) => rgbOf(flatColour(look, sheet)))
  if (!hasPictures) return { drawing: bitmap(sheet, looks, palette), keys }
  return {
    drawing: placed(ORIGIN, sheet.cell, inks.isPrint ? printed(sheet, looks) : painted(sheet, damage)),
    keys,
  }
}
