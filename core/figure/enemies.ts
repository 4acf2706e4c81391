// What a battle adds to a figure: enemies, their wrecks and lines of fire, and the shots that a route aims at them.
import { hitsAt, type Damage } from '../map/damage'
import { enemiesOf, linesOfFire } from '../map/enemies'
import { ORIGIN, type Facing, type Point } from '../map/geometry'
import type { Translate } from '../text/translate'
import type { ArtName } from './art/print'
import { standing } from './marks'
import type { Key, Part } from './part'
import type { ShownRoute } from './routes'
import type { Sheet } from './sheet'
import { placed, stroke, turned } from './svg'

export function enemiesPart(sheet: Sheet, damage: Damage, t: Translate): Part {
  const { board, inks, hasPictures, stamp } = sheet
  const lines = linesOfFire(board, damage)
  const wrecks = enemiesOf(board).filter((enemy) => hitsAt(damage, enemy) > 0)
  const lying = (picture: ArtName, cell: Point, facing: Facing = 'right'): string =>
    placed(cell, 1, [turned(stamp(picture), facing)])
  const fire = lines.flatMap(({ enemy, cells }) => cells.map((cell) => lying('fire', cell, enemy.facing)))
  const key = (picture: ArtName, count: number, words: string): Key[] =>
    count > 0 ? [{ picture: turned(stamp(picture), 'right'), words }] : []

  // The painted terrain has its enemies and wrecks already.
  const isPainted = hasPictures && !inks.isPrint
  const flat = [...fire, ...(isPainted ? [] : wrecks.map((cell) => lying('wreck', cell)))]
  const enemies = isPainted
    ? []
    : lines.map(({ enemy }) => standing(sheet, enemy, turned(stamp('enemy'), enemy.facing)))
  return {
    drawing: (flat.length > 0 ? placed(ORIGIN, sheet.cell, flat) : '') + enemies.join(''),
    keys: [
      ...key('enemy', lines.length, t('tile.enemy')),
      ...key('fire', fire.length, t('figure.fire')),
      ...key('wreck', wrecks.length, t('figure.wreck')),
    ],
  }
}

const SIGHT = 'M.22 .5H.78M.5 .22V.78M.33 .5a.17 .17 0 1 1 .34 0a.17 .17 0 1 1-.34 0'

/** A row of dots from where each shot is fired, and a sight on what it hits. */
export function strikesPart({ inks, cell }: Sheet, routes: readonly ShownRoute[], t: Translate): Part {
  const cased = (d: string, colour: string, width: number, dashes = {}): string =>
    stroke(d, inks.casing, width + 0.07, dashes) + stroke(d, colour, width, dashes)
  const shooting = routes.filter(({ strikes }) => strikes?.length)
  const drawings = shooting.map(({ whose, strikes = [] }) => {
    const shift = shooting.length === 1 ? 0 : whose === 'best' ? 0.12 : -0.12
    const shots = [...new Map(strikes.map((shot) => [JSON.stringify([shot.from, shot.to]), shot])).values()]
    const flights = shots.map(
      ({ from, to }) => `M${from.x + 0.5} ${from.y + 0.5}L${to.x + 0.5} ${to.y + 0.5}`,
    )
    return placed({ x: shift * cell, y: shift * cell }, cell, [
      cased(flights.join(''), inks[whose], 0.07, { 'stroke-dasharray': '.001 .199' }),
      ...shots.map(({ to }) => placed(to, 1, [cased(SIGHT, inks[whose], 0.045)])),
    ])
  })
  const key = ({ whose }: ShownRoute): Key => ({
    picture: cased(SIGHT, inks[whose], 0.07),
    words: t('figure.strike'),
  })
  return { drawing: drawings.join(''), keys: shooting.slice(0, 1).map(key) }
}
