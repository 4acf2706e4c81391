// A mistake in words, which the app, the command and the feedback pages share. They never say left or right.
import type { Way } from '../coach/contrast'
import type { Mistake } from '../coach/mistakes'
import type { Tally } from '../game/step'
import { actionAt, isTurn } from '../map/attempt'
import { starAt, tileAt, type Level } from '../map/draft'
import { enemyFacing } from '../map/enemies'
import { pointAt } from '../map/geometry'
import type { MessageKey, Translate } from './translate'

export interface Wording {
  /** The better way has not been asked for, so the words must not give it away. */
  readonly hidesBest?: boolean
  /** For a reader with no board to look at: "at (3, 4)", and not "marked B". */
  readonly namesCells?: boolean
}

export const LETTERS = { own: 'A', better: 'B' } as const
export type Side = keyof typeof LETTERS

const MOST_NAMED = 6

type Part = 'moves' | 'turns' | 'shots'

function paidParts(level: Level): Part[] {
  return level.turns === 'paid' ? ['moves', 'turns', 'shots'] : ['moves', 'shots']
}

function listOf(t: Translate, items: string[]): string {
  return items.length < 2 ? items.join('') : t(items.length === 2 ? 'items.two' : 'items.three', items)
}

function cellText(level: Level, cell: number): string {
  const { x, y } = pointAt(level, cell)
  return `(${x}, ${y})`
}

/** "the walls marked A", or nothing for a way that has no mark. */
function thingsOn(t: Translate, level: Level, mistake: Mistake, side: Side, { namesCells }: Wording): string {
  const { marked } = mistake[side]
  if (marked.length === 0) return ''
  const cells = marked.slice(0, MOST_NAMED).map((cell) => cellText(level, cell))
  const mark = namesCells
    ? t('mark.cells', { cells: cells.join(' ') + (marked.length > MOST_NAMED ? ' …' : '') })
    : t('mark.letter', { letter: LETTERS[side] })
  const things = marked.map((cell) => {
    const place = pointAt(level, cell)
    return starAt(level, place) >= 0 ? 'star' : enemyFacing(tileAt(level, place)) ? 'enemy' : 'wall'
  })
  const named = [...new Set(things)].map((thing) =>
    t(`thing.${thing}`, { mark, count: things.filter((each) => each === thing).length }),
  )
  return listOf(t, named)
}

/** What the better way does. */
function deedOf(level: Level, { kind, own, better, doMeet, saved }: Mistake): MessageKey {
  const [hasOwn, hasBetter] = [own.marked.length > 0, better.marked.length > 0]
  const countsShells = level.ammo !== null
  const spares = countsShells ? 'deed.sparesShells' : 'deed.spares'
  const choice = (both: MessageKey, onlyBetter: MessageKey, neither: MessageKey): MessageKey =>
    hasBetter ? (hasOwn ? both : onlyBetter) : hasOwn ? spares : neither
  switch (kind) {
    case 'star-order':
      return hasOwn ? 'deed.starBefore' : 'deed.starNext'
    case 'no-shells':
    case 'spent-shell':
      return choice('deed.shootsInstead', 'deed.keepsShellFor', 'deed.keepsShell')
    case 'lost-cover':
      if (better.shots.some(({ to }) => own.marked.includes(to))) return 'deed.coverForNow'
      return hasBetter ? 'deed.coverWhile' : 'deed.keepsCover'
    case 'other-enemy':
      return choice(
        countsShells ? 'deed.shootsInstead' : 'deed.destroysInstead',
        'deed.destroys',
        'deed.otherWay',
      )
    case 'enemy-order':
      return hasOwn ? 'deed.destroysBefore' : 'deed.destroysFirst'
    case 'other-side':
      return 'deed.otherSide'
    case 'other-wall':
      // A was left before it came to its own wall, so it is not the shooting that tells them apart.
      if (!hasOwn && hasBetter && !doMeet && saved && saved.shots >= 0) return 'deed.goesThrough'
      return choice(
        countsShells ? 'deed.shootsInstead' : 'deed.breaksInstead',
        'deed.breaks',
        'deed.otherWay',
      )
    // Shorter and straighter can be seen only of ways that meet.
    case 'detour':
      return doMeet ? 'deed.shorter' : 'deed.otherWay'
    case 'more-turns':
      if (!doMeet) return 'deed.otherWay'
      // A's last turn is made where the ways meet, and so is no bend in its line.
      return isTurn(actionAt(own.actions, own.actions.length - 1)) ? 'deed.facesOn' : 'deed.straighter'
    default:
      return 'deed.otherWay'
  }
}

function gainOf(t: Translate, level: Level, saved: Tally, doMeet: boolean): string {
  const parts = paidParts(level)
  const items = parts
    .filter((part) => saved[part] > 0)
    .map((part) => t(`saved.${part}`, { count: saved[part] }))
  const dearer = (['moves', 'shots', 'turns'] as const).find(
    (part) => parts.includes(part) && saved[part] < 0,
  )
  const list = listOf(t, items)
  return t(`gain.${dearer ?? 'plain'}`, { saved: doMeet ? list : t('gain.inAll', { saved: list }) })
}

/** For two ways over the same cells, and else nothing. */
function slipsOf(t: Translate, level: Level, { kind, own, better, saved }: Mistake): string {
  if (!saved || (kind !== 'wasted-shot' && kind !== 'needless-turn')) return ''
  if (own.corners.join() !== better.corners.join() || paidParts(level).some((part) => saved[part] < 0))
    return ''
  const parts = (['shots', 'turns'] as const).filter(
    (part) => paidParts(level).includes(part) && saved[part] > 0,
  )
  return listOf(
    t,
    parts.map((part) => t(`slip.${part}`, { count: saved[part] })),
  )
}

function hiddenReason(t: Translate, level: Level, mistake: Mistake, own: string): string {
  const { kind, loss } = mistake
  if (loss === null) return t(kind === 'lost-cover' ? 'hidden.lost-cover' : 'hidden.no-shells')
  const slips = slipsOf(t, level, mistake)
  if (slips) return t('hidden.slip', { loss, slips })
  if (!own) return t('hidden.lost', { loss })
  const { shots, marked } = mistake.own
  const count = shots.filter(({ to }) => marked.includes(to)).length
  return t('hidden.spent', {
    loss,
    deed: t(kind === 'star-order' ? 'hidden.star' : 'hidden.shots', { own, count }),
  })
}

/** "B is 2 cheaper. It breaks the wall marked B, not the walls marked A: that saves 2 shots." */
export function describeMistake(t: Translate, level: Level, mistake: Mistake, wording: Wording = {}): string {
  const { kind, loss, saved, doMeet } = mistake
  const own = thingsOn(t, level, mistake, 'own', wording)
  if (wording.hidesBest) return hiddenReason(t, level, mistake, own)
  const deed = t(deedOf(level, mistake), { own, better: thingsOn(t, level, mistake, 'better', wording) })
  if (!saved) return t(kind === 'lost-cover' ? 'mistake.lost-cover' : 'mistake.no-shells', { deed })
  const slips = slipsOf(t, level, mistake)
  if (slips) return t('mistake.slip', { loss, slips })
  return t('mistake.cheaper', { loss, deed, gain: gainOf(t, level, saved, doMeet) })
}

/** "Your way: 5 moves + 1 turn + 7 shots = 13". Where the ways do not meet, what is left after each is added. */
export function describeWay(
  t: Translate,
  level: Level,
  { price, left }: Way,
  name: string,
  addsLeft: boolean,
): string {
  const paid = paidParts(level).filter((part) => price[part] > 0)
  const rest = addsLeft && left ? left : 0
  const parts = [
    ...paid.map((part) => t(`count.${part}`, { count: price[part] })),
    ...(rest > 0 ? [t('way.left', { left })] : []),
  ].join(' + ')
  return t('way.named', {
    name,
    price: t(left === null ? 'way.deadEnd' : 'way.price', { parts, total: price.cost + rest }),
  })
}

/** For a page or a terminal: where it began, why, and the price of each way. */
export function mistakeLines(
  t: Translate,
  level: Level,
  mistake: Mistake,
  index: number,
  wording: Wording = {},
): Record<'heading' | 'reason' | Side, string> {
  const { first, cell, doMeet } = mistake
  const priced = (side: Side): string =>
    `${LETTERS[side]} · ${describeWay(t, level, mistake[side], t(`way.${side}`), !doMeet)}`
  return {
    heading: t('mistake.place', { number: index + 1, action: first + 1, cell: cellText(level, cell) }),
    reason: describeMistake(t, level, mistake, wording),
    own: priced('own'),
    better: priced('better'),
  }
}
