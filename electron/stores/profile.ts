// The app's own files, in the user-data folder.
import { readFileSync, renameSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { ZodType } from 'zod'
import { causeOf } from '../../host/read'
import { clearLeftovers } from '../../host/temporary'
import { inTurn, writeWhole } from '../../host/write'
import type { Desktop } from '../desktop/desktop'

/** A held key drives many times in this, and a crash loses no more. */
const WRITE_DELAY_MS = 250

export class Profile {
  /** Null is a store to remove. */
  private readonly unwritten = new Map<string, object | null>()
  private timer?: NodeJS.Timeout
  private readonly setAside: string[] = []
  /** Stores that could be neither read nor moved, and so must not be written. */
  private readonly untouchable = new Set<string>()
  /** Stores whose last write failed, so that a full disk is reported once and not at every stroke. */
  private readonly failing = new Set<string>()

  constructor(private readonly desktop: Desktop) {}

  path(...names: string[]): string {
    return join(this.desktop.folder('userData'), ...names)
  }

  takeSetAside(): string[] {
    return this.setAside.splice(0)
  }

  /** Null if there is none. One that is damaged, or from a later version, is renamed and never overwritten. */
  read<Content>(name: string, schema: ZodType<Content>): Content | null {
    const path = this.path(name)
    try {
      return schema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')))
    } catch (error) {
      if (causeOf(error) === 'ENOENT') return null
    }
    this.putAside(name)
    return null
  }

  putAside(name: string): void {
    const path = this.path(name)
    const aside = `${path}.set-aside-${Date.now()}`
    try {
      renameSync(path, aside)
      this.setAside.push(aside)
    } catch {
      this.untouchable.add(path)
    }
  }

  async write(name: string, content: object): Promise<void> {
    const path = this.path(name)
    const text = `${JSON.stringify(content, null, 2)}\n`
    const cause = this.untouchable.has(path) ? 'EACCES' : await writeWhole(path, text)
    if (!cause) this.failing.delete(path)
    else if (!this.failing.has(path)) {
      this.failing.add(path)
      this.desktop.send('storeFailed', { fileName: basename(path), cause })
    }
  }

  /** For a store that changes at every key. */
  writeSoon(name: string, content: object | null): void {
    this.unwritten.set(name, content)
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS)
  }

  flush(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const [name, content] of this.unwritten)
      void (content ? this.write(name, content) : this.remove(name))
    this.unwritten.clear()
  }

  async remove(name: string): Promise<void> {
    const path = this.path(name)
    if (!this.untouchable.has(path)) await inTurn(path, () => rm(path, { force: true }))
  }

  /** Clears what killed saves left here, and beside the given files. */
  tidy(files: readonly string[]): Promise<unknown> {
    const own = ['', 'recovery', 'runs'].map((name) => this.path(name))
    return Promise.all([...own, ...files.map(dirname)].map(clearLeftovers))
  }
}
