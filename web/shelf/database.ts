// The maps in IndexedDB. A card is apart from its file, so that listing a thousand reads none of them.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

export interface Card {
  readonly path: string
  readonly fileName: string
  readonly modified: number
  readonly digest: string
  readonly isOwn: boolean
  /** The name, author and note inside the file, for Search. */
  readonly words: string
}

export interface StoredFile {
  readonly card: Card
  readonly content: Uint8Array
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card; indexes: { digest: string } }
  contents: { key: string; value: Uint8Array }
  /** The digests of the files that were taken over from a 0.3 page, so that one deleted here stays deleted. */
  adopted: { key: string; value: true }
}

/** Pages of every version share it, so a later one adds stores under a new name and never raises this version. */
const [NAME, VERSION] = ['tankwar', 1]

/** Every method rejects if the browser denies storage or has no room. */
export class Database {
  private opening?: Promise<IDBPDatabase<Schema>>

  async cards(): Promise<Card[]> {
    return (await this.open()).getAll('cards')
  }

  async withDigest(digest: string): Promise<Card | undefined> {
    return (await this.open()).getFromIndex('cards', 'digest', digest)
  }

  async get(path: string): Promise<StoredFile | null> {
    const both = (await this.open()).transaction(['cards', 'contents'])
    const [card, content] = await Promise.all([
      both.objectStore('cards').get(path),
      both.objectStore('contents').get(path),
    ])
    return card && content ? { card, content } : null
  }

  /** Writes only if what is there has the digest `over`, or is nothing when that is null. Resolves to whether it did. */
  async put({ card, content }: StoredFile, over: string | null): Promise<boolean> {
    const both = (await this.open()).transaction(['cards', 'contents'], 'readwrite')
    const write = async (): Promise<boolean> => {
      const there = await both.objectStore('cards').get(card.path)
      if ((there?.digest ?? null) !== over) return false
      await Promise.all([
        both.objectStore('cards').put(card),
        both.objectStore('contents').put(content, card.path),
      ])
      return true
    }
    return (await Promise.all([write(), both.done]))[0]
  }

  async delete(path: string): Promise<void> {
    const both = (await this.open()).transaction(['cards', 'contents'], 'readwrite')
    await Promise.all([
      both.objectStore('cards').delete(path),
      both.objectStore('contents').delete(path),
      both.done,
    ])
  }

  /** Adds a file once, however many tabs try. */
  async adopt({ card, content }: StoredFile): Promise<void> {
    const all = (await this.open()).transaction(['cards', 'contents', 'adopted'], 'readwrite')
    const write = async (): Promise<void> => {
      if (await all.objectStore('adopted').get(card.digest)) return
      await all.objectStore('adopted').put(true, card.digest)
      if (await all.objectStore('cards').index('digest').getKey(card.digest)) return
      await Promise.all([
        all.objectStore('cards').put(card),
        all.objectStore('contents').put(content, card.path),
      ])
    }
    await Promise.all([write(), all.done])
  }

  /** Safari drops the connection of a page that was in the background, and a failure to open may pass. */
  private open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => void (this.opening = undefined)
    this.opening ??= openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore('cards', { keyPath: 'path' }).createIndex('digest', 'digest')
        database.createObjectStore('contents')
        database.createObjectStore('adopted')
      },
      terminated: forget,
    })
    this.opening.catch(forget)
    return this.opening
  }
}
