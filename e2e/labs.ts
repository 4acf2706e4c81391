// What the labs' tests share.
import type { LabName } from '../core/labs/names'
import type { App } from './app'
import { expect } from './fixtures'

export async function enterLab(app: App, lab: LabName): Promise<App> {
  await app.id('labs').click()
  await app.id(`lab-${lab}`).click()
  await expect(app.id('board')).toBeFocused()
  return app
}

export async function editLab(app: App, lab: LabName): Promise<App> {
  await enterLab(app, lab)
  await app.id('mode-edit').click()
  await expect(app.id('board')).toBeFocused()
  return app
}

/** Waits for the ants to set off by themselves, and stops them at the start. */
export async function rewindAnts(app: App): Promise<void> {
  await expect(app.id('position')).toHaveText(/^[1-9]/)
  await app.id('toStart').click()
}

export async function paste(app: App, text: string): Promise<void> {
  await app.setClipboard(text)
  await app.press('Mod+v')
}
