// Which files were last saved here. They are known by their content, so moving or renaming one changes nothing.
import * as z from 'zod'
import type { Store, Stores } from './store'

const SCHEMA = z.object({
  version: z.literal(1),
  digests: z.array(z.string()),
  /** The packs among them that were begun as homework. A key in the pack would make 0.3 warn of it. */
  forClass: z.array(z.string()).optional(),
})
const MOST_KEPT = 10_000
const DIGEST_LENGTH = 16

export class OwnFiles {
  private readonly store: Store<z.infer<typeof SCHEMA>>

  constructor(stores: Stores) {
    this.store = stores.open('own-files.json', SCHEMA)
  }

  has(digest: string): boolean {
    return this.store.value?.digests.includes(digest.slice(0, DIGEST_LENGTH)) ?? false
  }

  isForClass(digest: string): boolean {
    return this.store.value?.forClass?.includes(digest.slice(0, DIGEST_LENGTH)) ?? false
  }

  /** For a file that is rewritten from another, as when it gets a new name. */
  inherit(digest: string, from: string): void {
    if (this.isForClass(from)) this.add(digest, true)
  }

  add(digest: string, isForClass = false): void {
    if (isForClass ? this.isForClass(digest) : this.has(digest)) return
    const added = (list: string[] = []): string[] => [
      ...list.slice(1 - MOST_KEPT),
      digest.slice(0, DIGEST_LENGTH),
    ]
    this.store.update((stored) => ({
      version: 1,
      digests: added(stored?.digests),
      forClass: isForClass ? added(stored?.forClass) : stored?.forClass,
    }))
  }
}
