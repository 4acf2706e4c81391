// The run in progress on each puzzle, and which map was driven last. No map's own file ever holds them.
import * as z from 'zod'
import { formatMap } from '../../core/formats/write'
import { NO_ATTEMPT } from '../../core/map/attempt'
import { CAMPAIGN_IDS } from '../../core/map/campaign'
import { digestOf } from '../files/origins'
import { attempt } from '../ipc/schemas'
import type { Driven, LastDriven, RememberedRun, RunPlace } from '../ipc/values'
import { keyOf } from './bests'
import type { Profile } from './profile'

const RUN = attempt.extend({ version: z.literal(1), seconds: z.number(), reached: z.boolean() })

const LAST_NAME = 'last-driven.json'
const LAST = z.object({
  version: z.literal(1),
  title: z.string(),
  campaignId: z.enum(CAMPAIGN_IDS).nullable(),
  index: z.int().nullable(),
  path: z.string().nullable(),
  /** For a map that has no file, such as a random one. */
  text: z.string().nullable(),
})
export type LastPlace = z.infer<typeof LAST>

/** Files that came with different runs on one puzzle, as a class's do, each have a run of their own. */
export function runFileFor({ level, scope }: RunPlace): string {
  return `runs/${digestOf(`${keyOf(level)}\n${scope}`)}.json`
}

export class RunMemory {
  /** What has been kept since the start, which the disk may not hold yet. */
  private readonly kept = new Map<string, RememberedRun>()
  private last?: LastPlace | null

  constructor(private readonly profile: Profile) {}

  recall(place: RunPlace): RememberedRun | null {
    const name = runFileFor(place)
    const run = this.kept.get(name) ?? this.profile.read(name, RUN)
    return run?.actions ? run : null
  }

  keep(name: string, run: RememberedRun): void {
    this.kept.set(name, run)
    this.profile.writeSoon(name, run.actions ? { version: 1, ...run } : null)
  }

  lastPlace(): LastPlace | null {
    return this.last === undefined ? (this.last = this.profile.read(LAST_NAME, LAST)) : this.last
  }

  lastDriven(): LastDriven | null {
    const last = this.lastPlace()
    return last && { title: last.title, campaignId: last.campaignId, index: last.index }
  }

  /** Null once the run is finished or cleared. */
  async noteDriven(driven: (Driven & { path: string | null }) | null): Promise<void> {
    if (!driven) {
      this.last = null
      return this.profile.remove(LAST_NAME)
    }
    const { title, campaignId, index, path, draft } = driven
    const text = campaignId || path ? null : formatMap({ draft, attempt: NO_ATTEMPT })
    this.last = { version: 1, title, campaignId, index, path, text }
    await this.profile.write(LAST_NAME, this.last)
  }
}
