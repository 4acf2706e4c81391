import { isatty } from 'node:tty'
import type { Command } from 'commander'
import type { FileFault } from '../core/formats/fault'
import { parseMap } from '../core/formats/parse'
import type { MapFile } from '../core/map/attempt'
import { checkLevel, type Draft, type Level } from '../core/map/draft'
import { isInside, type Point } from '../core/map/geometry'
import { brushAt } from '../core/map/paint'
import { PIECES } from '../core/map/tiles'
import type { Result } from '../core/result'
import { describeFault, describeNote } from '../core/text/describe'
import { ammo, point, wholeNumber } from './arguments'
import { readLimited, type Content } from '../host/read'
import { Stop, t, warn } from './terminal'

export interface MapOptions {
  case?: number
  tank?: Point
  star?: Point
  ammo?: { ammo: number | null }
}

export function withMapOptions(command: Command): Command {
  return command
    .argument('<file>', 'a map in any readable format, or - for standard input')
    .option('--case <n>', 'which case of a POJ 2312 file, from 1', wholeNumber(1, 2 ** 31))
    .option('--tank <x,y>', "the tank's start, instead of the file's", point)
    .option('--star <x,y>', "the star's cell, instead of the file's", point)
    .option('--ammo <n|unlimited>', "the shells allowed, instead of the file's", ammo)
}

export function nameOf(file: string): string {
  return file === '-' ? '<stdin>' : file
}

let hasReadStdin = false

export function contentOf(file: string): Content {
  if (file !== '-') return readLimited(file)
  if (hasReadStdin) throw new Stop(t('cli.stdinTwice'))
  hasReadStdin = true
  if (isatty(0)) warn(t('cli.typeInput', { keys: process.platform === 'win32' ? 'Ctrl+Z, Enter' : 'Ctrl+D' }))
  return readLimited(0)
}

export function orStop<Value>(file: string, result: Result<Value, FileFault>): Value {
  if (!result.ok) throw new Stop(describeFault(t, nameOf(file), result.error))
  return result.value
}

export function readInput(file: string): Uint8Array {
  return orStop(file, contentOf(file))
}

function overridden(file: string, original: Draft, options: MapOptions): Draft {
  // Both pieces are lifted first, so that they can swap places.
  let draft = { ...original, ...options.ammo }
  for (const piece of PIECES) if (options[piece]) draft = { ...draft, [piece]: null }
  for (const piece of PIECES) {
    const cell = options[piece]
    if (!cell) continue
    const option = `${nameOf(file)}: --${piece} ${cell.x},${cell.y}`
    if (!isInside(draft, cell))
      throw new Stop(t('cli.offBoard', { option, x: draft.width - 1, y: draft.height - 1 }))
    const found = brushAt(draft, cell)
    if (found !== 'ground')
      throw new Stop(t('cli.notGround', { option, tile: t(`tile.${found}`).toLowerCase() }))
    draft = { ...draft, [piece]: cell }
  }
  return draft
}

export function readMap(file: string, options: MapOptions): MapFile {
  const map = orStop(file, parseMap(readInput(file), options.case))
  for (const note of map.notes) warn(describeNote(t, nameOf(file), note))
  return { draft: overridden(file, map.draft, options), attempt: map.attempt }
}

export function levelOf(file: string, draft: Draft): Level {
  const level = checkLevel(draft)
  if (!level.ok) throw new Stop(`${nameOf(file)}: ${t(`missing.${level.error}`)}`)
  return level.value
}
