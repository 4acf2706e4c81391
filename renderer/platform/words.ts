import { create } from 'zustand'
import type { Preferences } from '../../core/preferences'
import { translator, type Language, type Translate } from '../../core/text/translate'
import { usePreferences } from './preferences'

/** Set once, before anything is drawn. */
export const useSystemLanguage = create<Language>(() => 'en')

function languageFor({ language }: Preferences): Language {
  return language === 'system' ? useSystemLanguage.getState() : language
}

export function useLanguage(): Language {
  return usePreferences(languageFor)
}

export function useT(): Translate {
  return translator(useLanguage())
}

/** For code outside components. */
export const t: Translate = (key, values) => translator(languageFor(usePreferences.getState()))(key, values)
