import * as z from 'zod'
import { beats, MEDALS, type PersonalBest } from '../../core/coach/medal'
import { formatGrid } from '../../core/formats/write'
import type { Level } from '../../core/map/draft'
import { digestOf } from '../files/origins'
import { attempt } from '../ipc/schemas'
import type { Profile } from './profile'

const NAME = 'bests.json'
const SCHEMA = z.object({
  version: z.literal(1),
  bests: z.record(z.string(), attempt.extend({ cost: z.int(), medal: z.enum(MEDALS), seconds: z.number() })),
})

/** Part of the stored format: a change here would orphan every personal best and every remembered run. */
export function keyOf(level: Level): string {
  return digestOf(`${level.facing} ${level.ammo ?? 'unlimited'} ${level.turns}\n${formatGrid(level)}`)
}

export class Bests {
  private loaded?: Partial<Record<string, PersonalBest>>

  constructor(private readonly profile: Profile) {}

  private get all(): Partial<Record<string, PersonalBest>> {
    return (this.loaded ??= this.profile.read(NAME, SCHEMA)?.bests ?? {})
  }

  on(level: Level): PersonalBest | null {
    return this.all[keyOf(level)] ?? null
  }

  /** Whether the run is the new best. */
  offer(level: Level, run: PersonalBest): boolean {
    const key = keyOf(level)
    if (!beats(run, this.all[key])) return false
    this.all[key] = run
    void this.profile.write(NAME, { version: 1, bests: this.all })
    return true
  }
}
