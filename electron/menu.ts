import { basename } from 'node:path'
import { Menu, type MenuItemConstructorOptions } from 'electron'
import { MENU_NAMES, MENUS, type MenuEntry } from '../core/commands/layout'
import { COMMAND_IDS, COMMANDS } from '../core/commands/table'
import type { Status } from './ipc/contract'
import { requestOpen } from './launch'
import { settings, t } from './stores/settings'
import { send } from './window'

const isMac = process.platform === 'darwin'
let shown: Status | undefined
let builtFor = ''

function recentItem(): MenuItemConstructorOptions {
  const submenu = settings().recent.map((path, index) => ({
    id: `recent-${index}`,
    // A lone & would be taken for a mnemonic.
    label: basename(path).replaceAll('&', '&&'),
    toolTip: path,
    click: () => requestOpen(path),
  }))
  return { id: 'recent', label: t('menu.recent'), enabled: submenu.length > 0, submenu }
}

function itemFor(id: MenuEntry): MenuItemConstructorOptions {
  if (id === 'recent') return recentItem()
  const { keys, toggles } = COMMANDS[id]
  const key = keys?.[0]
  return {
    id,
    label: t(`command.${id}`),
    type: toggles ? 'checkbox' : 'normal',
    // The page owns every shortcut, and the menu only shows it. macOS always registers what it shows, but
    // offers the menu only the keys that the page left alone, so plain letters are kept off it there.
    accelerator: isMac && !key?.startsWith('Mod') ? undefined : key?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => {
      // A checkbox flips itself on a click, but only the page knows whether the command took effect.
      if (shown) showStatus(shown)
      send('command', id)
    },
  }
}

export function showStatus(status: Status): void {
  shown = status
  const menu = Menu.getApplicationMenu()
  for (const id of COMMAND_IDS) {
    const item = menu?.getMenuItemById(id)
    if (!item) continue
    item.enabled = status.enabled.includes(id)
    if (COMMANDS[id].toggles) item.checked = status.checked.includes(id)
  }
}

/** Rebuilds the menu if its language or its recent files have changed. */
export function refreshMenu(): void {
  const contents = JSON.stringify([t('menu.file'), settings().recent])
  if (contents === builtFor) return
  builtFor = contents
  const menus = MENU_NAMES.map((name): MenuItemConstructorOptions => {
    const groups: readonly (readonly MenuEntry[])[] = MENUS[name]
    const submenu = groups
      .flatMap((group) => [{ type: 'separator' } as const, ...group.map(itemFor)])
      .slice(1)
    return { id: `menu-${name}`, label: t(`menu.${name}`), submenu }
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus))
  if (shown) showStatus(shown)
}
