import type { Moment } from '../../core/game/report'
import type { GameEvent, Repelled } from '../../core/game/step'
import { NO_DAMAGE, withHit, type Damage } from '../../core/map/damage'
import { tileAt, type Level } from '../../core/map/draft'
import { FACINGS, HEADING, minus, movesBetween, ORIGIN, type Point } from '../../core/map/geometry'
import { TILES, type TileName } from '../../core/map/tiles'
import { ageOf, type Burst } from '../art/effects'
import type { TankPose } from '../art/pieces'
import type { EffectName } from '../sound/effect-notes'
import { playEffect } from '../sound/effects'
import { prefersStillness } from '../ui/display'
import { NO_TRACKS, tracksAlong, withMove, type Tracks } from './tracks'
import type { LayerName, Redraws } from './view'

/** With more than this waiting behind them, events are applied without being shown. */
const MOST_WAITING = 24
/** Events that come together, as a dragged route's do, are all shown, at an even pace and within this time. */
const LONGEST_BATCH_MS = 1300
const MOST_BURSTS = 8

type Blow = readonly [look: Burst['kind'], sound: EffectName]

/** How each tile looks and sounds when a shell hits it, if it then stands or falls. */
const BLOWS: Record<TileName, { stands?: Blow; falls?: Blow }> = {
  ground: {},
  brick: { falls: ['brick', 'brick'] },
  steel: { stands: ['clang', 'steel'], falls: ['steel', 'collapse'] },
  river: {},
  enemy: { falls: ['wreck', 'destroyed'] },
  rock: { stands: ['thud', 'thud'] },
}

interface Queued {
  readonly event: GameEvent
  /** The most time that it may take. */
  readonly mostMs: number
  /** How many of the events that were given to `play` with it come after it. */
  readonly followers: number
}

type PlacedTank = Point & Readonly<Required<TankPose>>

const mix = (from: number, to: number, share: number): number => from + (to - from) * share
const headingOf = ({ angle }: PlacedTank): Point => HEADING[FACINGS[angle]]

function durationOf(event: GameEvent, from: Point): number {
  if (event.kind === 'fired') return Math.min(380, 110 + 24 * movesBetween(event.to, from))
  return { moved: 140, turned: 120, bumped: 110, repelled: 300, clicked: 0, took: 0, arrived: 0 }[event.kind]
}

/** How far ahead of its cell the tank is, during an action that leaves it there. */
function nudgeDuring(event: GameEvent, share: number): number {
  if (event.kind !== 'repelled') return event.kind === 'bumped' ? 0.12 * Math.sin(Math.PI * share) : 0
  // It drives out until the shell lands, is thrown back past its place, and settles.
  const out = event.shotAt ? 0 : 0.6
  if (share < 0.35) return (out * share) / 0.35
  return share < 0.6 ? mix(out, -0.2, (share - 0.35) / 0.25) : mix(-0.2, 0, (share - 0.6) / 0.4)
}

function poseDuring(event: GameEvent, from: PlacedTank, share: number): PlacedTank {
  if (event.kind === 'moved') {
    return {
      ...from,
      x: mix(from.x, event.to.x, share),
      y: mix(from.y, event.to.y, share),
      travel: from.travel + share,
    }
  }
  if (event.kind === 'turned') {
    const angle = FACINGS.indexOf(event.facing)
    const shortest = ((angle - from.angle + 5) % 4) - 1
    return {
      ...from,
      angle: share === 1 ? angle : from.angle + shortest * share * (2 - share),
      travel: from.travel + share / 2,
    }
  }
  if (event.kind === 'fired') return { ...from, recoil: 1 - share }
  const nudge = share < 1 ? nudgeDuring(event, share) : 0
  return { ...from, x: from.x + nudge * headingOf(from).x, y: from.y + nudge * headingOf(from).y }
}

/** Plays a run's events in order. The further behind it falls the faster it goes, so it always catches up. */
export class Scene {
  pose: PlacedTank = { ...ORIGIN, angle: 0, travel: 0, recoil: 0 }
  damage: Damage = NO_DAMAGE
  tracks: Tracks = NO_TRACKS
  /** The stars that are gone, as places in the level's list. */
  taken: readonly number[] = []
  shell: { from: Point; at: Point } | null = null
  bursts: Burst[] = []
  /** The last action, if an enemy's fire refused it. It stays marked until the next, so it shows with reduced motion too. */
  refusal: Repelled | null = null

  private pace = 1
  private level?: Level
  private waiting: Queued[] = []
  private current?: Queued & { from: PlacedTank; share: number }
  private onPlayed: (() => void)[] = []
  private frame = 0
  private lastFrameAt = 0
  private readonly listeners = new Set<(layer: LayerName) => void>()

  readonly redraws: Redraws = (listener) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  setPace(pace: number): void {
    this.pace = pace
  }

  /** `corners` are those of the whole run's route. */
  jump(level: Level, moment: Moment | null, damage: Damage, corners: ArrayLike<number> = []): void {
    const { tank, facing } = moment ?? level
    this.taken = moment?.taken ?? []
    this.level = level
    this.damage = damage
    this.tracks = tracksAlong(level, corners, moment?.tally.moves ?? 0)
    this.pose = { ...tank, angle: FACINGS.indexOf(facing), travel: 0, recoil: 0 }
    this.waiting = []
    this.bursts = []
    this.current = undefined
    this.shell = this.refusal = null
    this.emit('still')
    this.emit('moving')
    this.announcePlayed()
  }

  play(events: readonly GameEvent[]): void {
    const mostMs = Math.min(LONGEST_BATCH_MS, 300 + 60 * events.length) / events.length
    events.forEach((event, i) => this.waiting.push({ event, mostMs, followers: events.length - 1 - i }))
    // A hidden window gets no frames, so the backlog is trimmed here too.
    if (this.backlog > MOST_WAITING) this.advance(0)
    if (this.frame !== 0 || events.length === 0) return
    this.lastFrameAt = performance.now() - 16
    this.frame = requestAnimationFrame(this.tick)
  }

  /** Applies at once whatever is still to be played. */
  catchUp(): void {
    this.advance(Infinity)
  }

  /** Resolves once the board has shown every event that it has been given. */
  played(): Promise<void> {
    if (!this.current && this.waiting.length === 0) return Promise.resolve()
    return new Promise((resolve) => this.onPlayed.push(resolve))
  }

  private announcePlayed(): void {
    for (const resolve of this.onPlayed.splice(0)) resolve()
  }

  /** The events that came after the batch being played. */
  private get backlog(): number {
    return this.waiting.length - (this.current?.followers ?? (this.waiting[0]?.followers ?? -1) + 1)
  }

  private emit(layer: LayerName): void {
    for (const listener of this.listeners) listener(layer)
  }

  private readonly tick = (): void => {
    const now = performance.now()
    this.advance((now - this.lastFrameAt) * this.pace * (1 + 0.7 * this.backlog))
    this.lastFrameAt = now
    this.bursts = this.bursts.filter((burst) => ageOf(burst, now) < 1)
    this.frame = this.current || this.bursts.length > 0 ? requestAnimationFrame(this.tick) : 0
    this.emit('moving')
  }

  private advance(ms: number): void {
    const { damage, tracks } = this
    for (let left = ms; (this.current ??= this.begin());) {
      const { event, from, share, mostMs } = this.current
      const isSkipped = prefersStillness() || this.backlog > MOST_WAITING
      // Being thrown back never holds up the next action.
      const isCutShort = event.kind === 'repelled' && this.waiting.length > 0
      const duration = isSkipped || isCutShort ? 0 : Math.min(mostMs, durationOf(event, from))
      const reached = duration === 0 ? 1 : Math.min(1, share + left / duration)
      left -= (reached - share) * duration
      this.pose = poseDuring(event, from, reached)
      this.current.share = reached
      // Half-way, the tank covers most of the new track, so it does not appear from nowhere.
      if (event.kind === 'moved' && share < 0.5 && reached >= 0.5 && this.level)
        this.tracks = withMove(this.tracks, this.level, from, event.to)
      const isFlying = event.kind === 'fired' && reached < 1
      this.shell = isFlying
        ? { from, at: { x: mix(from.x, event.to.x, reached), y: mix(from.y, event.to.y, reached) } }
        : null
      if (reached < 1) break
      this.current = undefined
      this.end(event, isSkipped)
    }
    if (this.damage !== damage || this.tracks !== tracks) this.emit('still')
    if (!this.current) this.announcePlayed()
  }

  private begin(): Scene['current'] {
    const next = this.waiting.shift()
    if (!next) return undefined
    const { event } = next
    playEffect(event.kind)
    this.refusal = event.kind === 'repelled' ? event : null
    if (event.kind === 'repelled' && !prefersStillness()) this.burst('volley', event.at, event.by)
    return { ...next, from: this.pose, share: 0 }
  }

  private burst(kind: Burst['kind'], cell: Point, from: Point): void {
    const added = { kind, cell, source: minus(from, cell), startedAt: performance.now() }
    this.bursts = [...this.bursts.slice(1 - MOST_BURSTS), added]
  }

  private end(event: GameEvent, isSkipped: boolean): void {
    const burst = (kind: Burst['kind'], cell: Point): void => {
      if (!isSkipped) this.burst(kind, cell, this.pose)
    }
    if (event.kind === 'took') {
      this.taken = [...this.taken, event.star]
      burst('star', this.pose)
    }
    if (event.kind === 'arrived') {
      this.taken = this.level?.stars.map((_, star) => star) ?? []
      burst('finish', this.pose)
    }
    if (event.kind !== 'fired' || !this.level) return
    burst('trail', event.to)
    if (event.impact === 'missed') return
    if (event.impact !== 'absorbed') this.damage = withHit(this.damage, this.level, event.to)
    const { stands, falls } = BLOWS[TILES[tileAt(this.level, event.to)].name]
    const blow = event.impact === 'fell' || event.impact === 'destroyed' ? falls : stands
    if (!blow) return
    burst(blow[0], event.to)
    playEffect(blow[1])
  }
}
