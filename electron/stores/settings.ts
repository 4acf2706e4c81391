import { app, nativeTheme } from 'electron'
import * as z from 'zod'
import { languageOf, translator, type Language, type Translate } from '../../core/text/translate'
import type { Preferences } from '../ipc/contract'
import { preferences } from '../ipc/schemas'
import { readStore, storePath, writeStore } from './store'

const MOST_RECENT = 8

const SCHEMA = z.object({
  version: z.literal(1),
  preferences,
  recent: z.array(z.string()),
  folder: z.string().nullable(),
  placement: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable(),
})
type Settings = z.infer<typeof SCHEMA>

const DEFAULTS: Settings = {
  version: 1,
  preferences: {
    language: 'system',
    theme: 'system',
    liveRoute: true,
    muted: false,
    effectsVolume: 0.7,
    musicVolume: 0.3,
    speed: 1,
    author: '',
  },
  recent: [],
  folder: null,
  placement: null,
}

let current: Settings | undefined
let listener: (() => void) | undefined

const path = (): string => storePath('settings.json')

export function settings(): Settings {
  return (current ??= readStore(path(), SCHEMA) ?? DEFAULTS)
}

function apply(): void {
  const { theme } = settings().preferences
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
  listener?.()
}

/** Calls back now, and after every change. */
export function onSettings(callback: () => void): void {
  listener = callback
  apply()
}

export function changeSettings(changes: Partial<Settings>): void {
  current = { ...settings(), ...changes }
  void writeStore(path(), current)
  apply()
}

export function changePreferences(changes: Partial<Preferences>): void {
  changeSettings({ preferences: preferences.parse({ ...settings().preferences, ...changes }) })
}

const recentWithout = (file: string): string[] => settings().recent.filter((other) => other !== file)

export function addRecent(file: string): void {
  if (settings().recent[0] !== file)
    changeSettings({ recent: [file, ...recentWithout(file)].slice(0, MOST_RECENT) })
}

export function dropRecent(file: string): void {
  changeSettings({ recent: recentWithout(file) })
}

export function systemLanguage(): Language {
  return languageOf(app.getPreferredSystemLanguages().at(0) ?? app.getLocale())
}

export const t: Translate = (key, values) => {
  const { language } = settings().preferences
  return translator(language === 'system' ? systemLanguage() : language)(key, values)
}
