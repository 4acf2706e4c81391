// The files that a teacher has given to students by hand, for each homework.
import { createHash } from 'node:crypto'
import * as z from 'zod'
import type { Homework } from '../../core/class/homework'
import type { HandMatch } from '../../core/class/whose'
import { keyOf } from './bests'
import type { Profile } from './profile'

const NAME = 'matches.json'
const MATCH = z.object({
  path: z.array(z.string()),
  digest: z.string(),
  student: z.object({ id: z.string(), name: z.string() }),
})
const SCHEMA = z.object({ version: z.literal(1), homeworks: z.record(z.string(), z.array(MATCH)) })

/** A homework is known by its puzzles, whatever its file, its title or their order. */
function homeworkKey({ maps }: Homework): string {
  const puzzles = maps.map(({ draft }) => keyOf(draft)).sort()
  return createHash('sha256').update(puzzles.join()).digest('hex')
}

export class Matches {
  private loaded?: Record<string, readonly HandMatch[]>

  constructor(private readonly profile: Profile) {}

  private get homeworks(): Record<string, readonly HandMatch[]> {
    return (this.loaded ??= this.profile.read(NAME, SCHEMA)?.homeworks ?? {})
  }

  on(homework: Homework): readonly HandMatch[] {
    return this.homeworks[homeworkKey(homework)] ?? []
  }

  set(homework: Homework, matches: readonly HandMatch[]): Promise<void> {
    this.loaded = { ...this.homeworks, [homeworkKey(homework)]: matches }
    return this.profile.write(NAME, { version: 1, homeworks: this.loaded })
  }
}
