import { InvalidArgumentError } from 'commander'
import { fold } from '../core/formats/decode'
import { parseAmmo } from '../core/formats/keys'
import { MAX_AMMO } from '../core/map/draft'
import type { Point, Size } from '../core/map/geometry'

function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`)
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(fold(text).trim()) ? Number(fold(text)) : NaN
    return value >= least && value <= most ? value : expected(`a whole number from ${least} to ${most}`)
  }
}

export function sizeWithin(least: number, most: number): (text: string) => Size {
  return (text) => {
    const [width, height] = (/^(\d+)\s*[x×*]\s*(\d+)$/i.exec(fold(text).trim()) ?? []).slice(1).map(Number)
    const fits = [width, height].every((side) => side >= least && side <= most)
    return fits ? { width, height } : expected(`WIDTHxHEIGHT, each from ${least} to ${most}`)
  }
}

export function point(text: string): Point {
  const match =
    /^(\d+)\s*,\s*(\d+)$/.exec(fold(text).trim()) ?? expected('X,Y, counted from 0,0 at the top left')
  return { x: Number(match[1]), y: Number(match[2]) }
}

/** Wrapped, because commander turns a null option into an empty string. */
export function ammo(text: string): { ammo: number | null } {
  const amount = parseAmmo(text)
  return amount === undefined
    ? expected(`a whole number from 0 to ${MAX_AMMO}, or unlimited`)
    : { ammo: amount }
}
