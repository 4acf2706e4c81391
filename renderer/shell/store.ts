import { create } from 'zustand'
import type { LabName } from '../../core/terms/labs'
import { translator, type Language, type Translate } from '../../core/text/translate'
import type { Launch, Library, OpenOutcome, Preferences } from '../../electron/ipc/contract'
import { call } from '../bridge'

export type Screen = 'home' | 'map' | LabName

export type OpenDialog =
  | { kind: 'new' | 'random' | 'resize' | 'saveRun' | 'settings' | 'help' }
  | Extract<OpenOutcome, { kind: 'cases' }>

interface Shell {
  screen: Screen
  dialog: OpenDialog | null
  preferences: Preferences
  systemLanguage: Language
  library: Library
}

export const launch: Launch = await call('launch', null)

export const useShell = create<Shell>(() => ({
  screen: 'home',
  dialog: null,
  preferences: launch.preferences,
  systemLanguage: launch.systemLanguage,
  library: launch.library,
}))

export const isMac = navigator.userAgent.includes('Macintosh')

export function languageIn({ preferences, systemLanguage }: Shell): Language {
  return preferences.language === 'system' ? systemLanguage : preferences.language
}

export function useT(): Translate {
  return translator(useShell(languageIn))
}

/** For code outside components. */
export const t: Translate = (key, values) => translator(languageIn(useShell.getState()))(key, values)

export function setPreferences(changes: Partial<Preferences>): void {
  useShell.setState(({ preferences }) => ({ preferences: { ...preferences, ...changes } }))
  void call('setPreferences', changes)
}

export function showDialog(dialog: OpenDialog | null): void {
  useShell.setState({ dialog })
}

export async function goHome(): Promise<void> {
  useShell.setState({ screen: 'home' })
  // Only what an earlier start left behind is on offer, not the recovery files of the work that is open now.
  const { levels, recent } = await call('library', null)
  useShell.setState(({ library }) => ({ library: { ...library, levels, recent } }))
}
