import { create } from 'zustand'
import { DEFAULT_PREFERENCES, type Preferences } from '../../core/preferences'
import { call } from './bridge'

export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES)

export function setPreferences(changes: Partial<Preferences>): void {
  usePreferences.setState(changes)
  void call('setPreferences', changes)
}
