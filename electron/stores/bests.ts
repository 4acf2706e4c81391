import * as z from 'zod'
import { beats, medalFor, MEDALS, type PersonalBest } from '../../core/coach/medal'
import { formatGrid } from '../../core/formats/write'
import { play } from '../../core/game/replay'
import { hasArrived, startState } from '../../core/game/step'
import type { Level } from '../../core/map/draft'
import { digestOf } from '../files/origins'
import type { ReplyOf, RequestOf } from '../ipc/contract'
import { attempt } from '../ipc/schemas'
import { readStore, storePath, writeStore } from './store'

const SCHEMA = z.object({
  version: z.literal(1),
  bests: z.record(z.string(), attempt.extend({ cost: z.int(), medal: z.enum(MEDALS), seconds: z.number() })),
})

let loaded: Partial<Record<string, PersonalBest>> | undefined

const path = (): string => storePath('bests.json')
const bests = (): NonNullable<typeof loaded> => (loaded ??= readStore(path(), SCHEMA)?.bests ?? {})

/** Part of the stored format: a change here would orphan every personal best. */
function keyOf(level: Level): string {
  return digestOf(`${level.facing} ${level.ammo ?? 'unlimited'} ${level.turns}\n${formatGrid(level)}`)
}

export function personalBest(level: Level): PersonalBest | null {
  return bests()[keyOf(level)] ?? null
}

export function recordFinish({
  level,
  attempt: driven,
  optimum,
  seconds,
}: RequestOf<'recordFinish'>): ReplyOf<'recordFinish'> {
  const end = play(startState(level), driven.actions)
  if (!hasArrived(end)) return null
  const { cost } = end.tally
  const run = { ...driven, cost, seconds, medal: medalFor(cost, optimum, driven.assisted) }
  const key = keyOf(level)
  const isBest = beats(run, bests()[key])
  if (isBest) {
    bests()[key] = run
    void writeStore(path(), { version: 1, bests: bests() })
  }
  return { run, isBest }
}
