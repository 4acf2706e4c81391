import { isatty } from 'node:tty'
import type { FileFault } from '../core/formats/fault'
import { parseMap, type ParsedMap, type ParsedMaps } from '../core/formats/parse'
import type { Meanings } from '../core/formats/symbols/meanings'
import {
  checkLevel,
  MAX_CELLS_WITH_STARS,
  MAX_STARS,
  mostStars,
  type Board,
  type Draft,
  type Level,
} from '../core/map/draft'
import { enemiesOf } from '../core/map/enemies'
import { isInside, type Point } from '../core/map/geometry'
import { brushAt, placePiece } from '../core/map/paint'
import type { Piece } from '../core/map/tiles'
import type { Result } from '../core/result'
import { describeFault, describeMissing, describeNote } from '../core/text/describe'
import { identityOf } from '../host/paths'
import { readLimited, readOrdinaryFile, type Content } from '../host/read'
import { warnOfOtherReading, withSymbols } from './symbols'
import { Stop, t, warn } from './terminal'

export interface MapOptions {
  case?: number
  symbols?: Meanings
  tank?: Point
  star?: Point[]
  ammo?: { ammo: number | null }
}

export function nameOf(file: string): string {
  return file === '-' ? '<stdin>' : file
}

const STDIN = 0

/** Every input goes through this file, so that no subcommand can forget to protect one from --out. */
const inputs = new Set<string | Buffer | typeof STDIN>()

export function noteInput(path: string | Buffer): void {
  inputs.add(path)
}

export function wasRead(path: string): boolean {
  const identity = identityOf(path)
  return identity !== null && [...inputs].some((input) => identityOf(input) === identity)
}

/** For a file that the user did not name, which must not be a pipe that the command would wait on for ever. */
export function contentOfFound(file: string): Content {
  inputs.add(file)
  return readOrdinaryFile(file)
}

export function contentOf(file: string): Content {
  if (file !== '-') {
    inputs.add(file)
    return readLimited(file)
  }
  if (inputs.has(STDIN)) throw new Stop(t('cli.stdinTwice'))
  inputs.add(STDIN)
  if (isatty(STDIN))
    warn(t('cli.typeInput', { keys: process.platform === 'win32' ? 'Ctrl+Z, Enter' : 'Ctrl+D' }))
  return readLimited(STDIN)
}

export function orStop<Value>(file: string, result: Result<Value, FileFault>): Value {
  if (!result.ok) throw new Stop(withSymbols(describeFault(t, nameOf(file), result.error), result.error))
  return result.value
}

export function readInput(file: string): Uint8Array {
  return orStop(file, contentOf(file))
}

function overridden(file: string, original: Draft, options: MapOptions): Draft {
  const { tank, star: stars = [] } = options
  if (stars.length > mostStars(original))
    throw new Stop(`${nameOf(file)}: ${t('stars.tooMany', { most: MAX_STARS, cells: MAX_CELLS_WITH_STARS })}`)
  // The pieces are all lifted first, so that they can swap places.
  let draft: Draft = {
    ...original,
    ...options.ammo,
    ...(tank && { tank: null }),
    ...(options.star && { stars: [] }),
  }
  const pieces = stars.map((cell): [Piece, Point] => ['star', cell])
  if (tank) pieces.unshift(['tank', tank])
  for (const [piece, cell] of pieces) {
    const option = `${nameOf(file)}: --${piece} ${cell.x},${cell.y}`
    if (!isInside(draft, cell))
      throw new Stop(t('cli.offBoard', { option, x: draft.width - 1, y: draft.height - 1 }))
    const found = brushAt(draft, cell)
    if (found !== 'ground')
      throw new Stop(t('cli.notGround', { option, tile: t(`tile.${found}`).toLowerCase() }))
    draft = placePiece(draft, piece, cell)
  }
  return draft
}

/** One of a file's maps, as the command line would choose it. */
export function nameOfCase(file: string, index: number, cases: number): string {
  return cases > 1 ? `${nameOf(file)} --case ${index + 1}` : nameOf(file)
}

/** Says what was passed over in a file, and which of its maps could be read another way. */
export function warnOfReading(file: string, { notes, maps }: Omit<ParsedMaps, 'heading'>): void {
  for (const note of notes) warn(describeNote(t, nameOf(file), note))
  for (const [index, map] of maps.entries()) warnOfOtherReading(nameOfCase(file, index, maps.length), map)
}

export function readMap(file: string, options: MapOptions): ParsedMap {
  return mapIn(file, readInput(file), options)
}

export function mapIn(file: string, content: Uint8Array, options: MapOptions): ParsedMap {
  const map = orStop(file, parseMap(content, options.case, options.symbols))
  warnOfReading(file, { notes: map.notes, maps: [map] })
  return { ...map, draft: overridden(file, map.draft, options) }
}

/** For what has only the coursework's rules. */
export function refuseEnemies(file: string, board: Board, by: 'search' | 'judge' | 'grid'): void {
  const enemy = enemiesOf(board).at(0)
  if (enemy) throw new Stop(`${nameOf(file)}: ${t(`cli.noEnemies.${by}`, enemy)}`)
}

export function requireLevel(file: string, map: Pick<ParsedMap, 'draft' | 'symbols'>): Level {
  const level = checkLevel(map.draft)
  if (level.ok) return level.value
  const problem = `${nameOf(file)}: ${describeMissing(t, map.draft, level.error)}`
  // The warning of how it was read has already offered the flag.
  throw new Stop(map.symbols?.asRead ? problem : withSymbols(problem, map, 'lackHint'))
}
