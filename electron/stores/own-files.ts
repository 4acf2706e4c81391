// Which files were last saved here. They are known by their content, so moving or renaming one changes nothing.
import * as z from 'zod'
import type { Profile } from './profile'

const NAME = 'own-files.json'
const SCHEMA = z.object({ version: z.literal(1), digests: z.array(z.string()) })
const MOST_KEPT = 10_000
const DIGEST_LENGTH = 16

export class OwnFiles {
  private loaded?: string[]

  constructor(private readonly profile: Profile) {}

  private get digests(): string[] {
    return (this.loaded ??= this.profile.read(NAME, SCHEMA)?.digests ?? [])
  }

  has(digest: string): boolean {
    return this.digests.includes(digest.slice(0, DIGEST_LENGTH))
  }

  add(digest: string): void {
    if (this.has(digest)) return
    this.loaded = [...this.digests.slice(1 - MOST_KEPT), digest.slice(0, DIGEST_LENGTH)]
    void this.profile.write(NAME, { version: 1, digests: this.loaded })
  }
}
