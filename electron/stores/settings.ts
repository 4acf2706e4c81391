import { DEFAULT_PREFERENCES, type Preferences } from '../../core/preferences'
import { translator, type Language, type Translate } from '../../core/text/translate'
import { isSameFile } from '../../host/paths'
import type { Desktop } from '../desktop/desktop'
import { preferences } from '../ipc/schemas'
import type { Profile } from './profile'
import * as z from 'zod'

const NAME = 'settings.json'
const MOST_RECENT = 8

const SCHEMA = z.object({
  version: z.literal(1),
  preferences,
  textSize: z.number().default(1),
  /** Null for the usual place. */
  mapsFolder: z.string().nullable().default(null),
  recent: z.array(z.string()),
  folder: z.string().nullable(),
  placement: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable(),
})
type Stored = z.infer<typeof SCHEMA>

const DEFAULTS: Stored = {
  version: 1,
  preferences: DEFAULT_PREFERENCES,
  textSize: 1,
  mapsFolder: null,
  recent: [],
  folder: null,
  placement: null,
}

export class Settings {
  onChange?: () => void
  private stored?: Stored

  constructor(
    private readonly profile: Profile,
    private readonly desktop: Desktop,
  ) {}

  get current(): Stored {
    return (this.stored ??= this.profile.read(NAME, SCHEMA) ?? DEFAULTS)
  }

  get language(): Language {
    const { language } = this.current.preferences
    return language === 'system' ? this.desktop.systemLanguage() : language
  }

  readonly t: Translate = (key, values) => translator(this.language)(key, values)

  change(changes: Partial<Stored>): void {
    this.stored = { ...this.current, ...changes }
    void this.profile.write(NAME, this.stored)
    this.onChange?.()
  }

  changePreferences(changes: Partial<Preferences>): void {
    this.change({ preferences: preferences.parse({ ...this.current.preferences, ...changes }) })
  }

  addRecent(file: string): void {
    if (this.current.recent[0] !== file)
      this.change({ recent: [file, ...this.recentWithout(file)].slice(0, MOST_RECENT) })
  }

  dropRecent(file: string): void {
    this.change({ recent: this.recentWithout(file) })
  }

  private recentWithout(file: string): string[] {
    return this.current.recent.filter((other) => !isSameFile(other, file))
  }
}
