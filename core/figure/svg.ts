// Writes SVG as text. Users' words reach a figure only through `text` and `escaped`.
import { FACINGS, type Facing, type Point } from '../map/geometry'

export type Attributes = Readonly<Record<string, string | number | undefined>>

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** XML has no way to write control characters, lone surrogates or non-characters, so they become spaces. */
export function escaped(words: string): string {
  return words.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (found) => ENTITIES[found] ?? ' ')
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000
}

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  let opening = name
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`
  }
  return children.length > 0 ? `<${opening}>${children.join('')}</${name}>` : `<${opening}/>`
}

export function group(attributes: Attributes, children: readonly string[]): string {
  const content = children.join('')
  return content && element('g', attributes, content)
}

/** Moves the origin and changes the unit. */
export function placed({ x, y }: Point, unit: number, children: readonly string[]): string {
  return group({ transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(unit)})` }, children)
}

/** Turns a picture that faces up, and fills the cell from (0, 0) to (1, 1). */
export function turned(picture: string, facing: Facing): string {
  return group({ transform: `rotate(${90 * FACINGS.indexOf(facing)} .5 .5)` }, [picture])
}

export function shape(d: string, fill: string, more?: Attributes): string {
  return element('path', { d, fill, ...more })
}

export function stroke(d: string, colour: string, width: number, more?: Attributes): string {
  return shape(d, 'none', { stroke: colour, 'stroke-width': width, ...more })
}

export function box(x: number, y: number, width: number, height: number, more: Attributes): string {
  return element('rect', { x, y, width, height, ...more })
}

export function disc({ x, y }: Point, r: number, more: Attributes): string {
  return element('circle', { cx: x, cy: y, r, ...more })
}

/** `y` is the middle of the line. Word ignores `dominant-baseline`, so the baseline is worked out here. */
export function text(words: string, { x, y }: Point, size: number, more?: Attributes): string {
  return element('text', { x, y: y + 0.36 * size, 'font-size': size, ...more }, escaped(words))
}

/** The reader's font is unknown, so this errs on the wide side. */
export function textWidth(words: string, size: number): number {
  let ems = 0
  for (const letter of words) {
    if (letter > '\u2000' || /[mwMW@%]/.test(letter)) ems += 1
    else if (/[ijltfrI .,:;'!|()]/.test(letter)) ems += 0.38
    else ems += /[A-Z+×]/.test(letter) ? 0.74 : 0.62
  }
  return ems * size
}

/** Breaks at spaces where it can, and ends with an ellipsis if the words need more than `mostLines`. */
export function wrapped(words: string, size: number, width: number, mostLines: number): string[] {
  const lines = ['']
  for (const [piece] of words.matchAll(/\s+|[!-\u024f]{1,16}|.[，。：；、）]?/gsu)) {
    const line = lines[lines.length - 1]
    if (line === '' || textWidth((line + piece).trimEnd(), size) <= width) lines[lines.length - 1] += piece
    else if (lines.length < mostLines) lines.push(piece)
    else return lines.with(-1, `${line.trimEnd()}…`)
  }
  return lines
}
