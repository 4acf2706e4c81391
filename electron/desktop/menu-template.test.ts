import type { MenuItemConstructorOptions as Item } from 'electron'
import { expect, test } from 'vitest'
import { translator } from '../../core/text/translate'
import { menuTemplate } from './menu-template'

function itemsOf(isMac: boolean, hasPanel = false) {
  const contents = { t: translator('zh'), isMac, hasPanel, recent: [], onCommand() {}, onRecent() {} }
  return menuTemplate(contents).flatMap((menu) => [menu, ...(menu.submenu as Item[])])
}
const idsOf = (items: Item[]) => items.flatMap(({ id }) => id ?? []).sort()
const rolesOf = (items: Item[]) => items.flatMap(({ role }) => role ?? [])

test('a Mac can close and minimise by key, and every one of its items is translated', () => {
  expect(rolesOf(itemsOf(true))).toEqual(expect.arrayContaining(['close', 'minimize', 'hide', 'about']))
  const labels = itemsOf(true).flatMap(({ type, label, id }) =>
    type === 'separator' || id === 'language' ? [] : [label],
  )
  expect(labels.filter((label) => !/^\p{Script=Han}[^&]*$/u.test(label ?? ''))).toEqual([])
})

test('while a Mac shows a panel, the Edit menu has roles', () => {
  const editing = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']
  expect(rolesOf(itemsOf(true, true))).toEqual(expect.arrayContaining(editing))
  expect(rolesOf(itemsOf(false, true))).toEqual([])
})

test('every system has the same commands, once each', () => {
  expect(idsOf(itemsOf(true))).toEqual([...new Set(idsOf(itemsOf(false)))])
})
