// What the labs' tests share.
import { existsSync, readdirSync } from 'node:fs'
import axe from 'axe-core'
import type { LabName } from '../core/terms/labs'
import type { App } from './app'
import { expect, type Folder } from './fixtures'

export async function enterLab(app: App, lab: LabName): Promise<App> {
  await app.id(`lab-${lab}`).click()
  await expect(app.id('board')).toBeFocused()
  return app
}

export async function paste(app: App, text: string): Promise<void> {
  await app.setClipboard(text)
  await app.press('Mod+v')
}

/** A real file, dragged in as from a file manager. */
export async function dropFile(app: App, path: string): Promise<void> {
  const session = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
}

export function recoveryFiles(folder: Folder): string[] {
  const path = folder.path('profile/recovery')
  return existsSync(path) ? readdirSync(path).filter((name) => name.endsWith('.json')) : []
}

/** Kills the app once its work has been kept, starts it again and restores that work. */
export async function crashAndRestore(app: App, folder: Folder, launch: () => Promise<App>): Promise<App> {
  await expect.poll(() => recoveryFiles(folder)).toHaveLength(1)
  await app.kill()
  const restarted = await launch()
  await restarted.id('recovery').getByRole('button', { name: 'Restore' }).click()
  await expect(restarted.id('board')).toBeFocused()
  return restarted
}

export async function expectAccessible({ page }: App): Promise<void> {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()')
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}
