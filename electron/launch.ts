// What the page is told when it starts, and files that arrive from outside it.
import { basename } from 'node:path'
import { openPath } from './files/open'
import type { Launch, Library } from './ipc/contract'
import { builtInLevels } from './levels'
import { recoveryOffers } from './stores/recovery'
import { settings, systemLanguage } from './stores/settings'
import { takeSetAside } from './stores/store'
import { isListening, send, takeInterrupted } from './window'

const waiting: string[] = []

export function requestOpen(path: string): void {
  if (isListening()) send('opened', openPath(path))
  else waiting.push(path)
}

/** Hands over files that were asked for while the page was starting. */
export function openWaiting(): void {
  for (const path of waiting.splice(0)) requestOpen(path)
}

export function library(): Library {
  const recent = settings().recent.map((path) => ({ path, name: basename(path) }))
  return { levels: builtInLevels(), recent, offers: recoveryOffers() }
}

export function launch(): Launch {
  return {
    preferences: settings().preferences,
    systemLanguage: systemLanguage(),
    files: waiting.splice(0).map(openPath),
    library: library(),
    setAside: takeSetAside(),
    interrupted: takeInterrupted(),
  }
}
