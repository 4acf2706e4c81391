// Routes keys and menu clicks to their commands, and keeps the keyboard on the board.
import { commandFor } from '../../core/commands/keys'
import { COMMANDS, type CommandId, type Context } from '../../core/commands/table'
import { call, on, type Request } from './bridge'
import { isBehindDialog, isSupplied, keyContext, runCommand } from './commands'
import { hasDialog } from './dialogs'
import { hasOverlay } from './overlays'
import { isMac } from './system'

const TEXT_FIELD = 'textarea, input:not([type=range], [type=checkbox], [type=radio])'

/** The plain keys that a focused control uses itself. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  [`${TEXT_FIELD}, select`, /^(?!F11?$)/],
  ['button, summary, [type=checkbox], [type=radio]', /^(Enter| )$/],
  ['[type=range], [type=radio]', /^(Arrow|Home|End)/],
  ['[role=listbox]', /^(ArrowUp|ArrowDown|Page)/],
]

export function isTyping(): boolean {
  return document.activeElement?.matches(TEXT_FIELD) ?? false
}

export function focusBoard(): void {
  if (!hasDialog())
    document.querySelector<HTMLElement>('.board')?.focus({ focusVisible: false, preventScroll: true })
}

/** Enter and Escape end the typing in a field, and give the keys back to the board. A dialog uses them itself. */
function leavesField({ key, isComposing, target }: KeyboardEvent): boolean {
  const isDone = (key === 'Enter' || key === 'Escape') && !isComposing
  if (!isDone || !isTyping() || !(target instanceof HTMLInputElement) || target.form) return false
  target.blur()
  focusBoard()
  return true
}

let pressedIn: Context | undefined

function onKeyDown(event: KeyboardEvent): void {
  const { key, code, shiftKey: shift, altKey: alt } = event
  const mod = isMac() ? event.metaKey : event.ctrlKey
  if ((isMac() ? event.ctrlKey : event.metaKey) || leavesField(event)) return
  // The browser closes an open sheet itself, and the screen behind it stays.
  if (key === 'Escape' && hasOverlay() && !hasDialog()) return
  if (
    !mod &&
    OWN_KEYS.some(([selector, keys]) => document.activeElement?.matches(selector) && keys.test(key))
  )
    return

  const context = keyContext()
  const id = commandFor({ key, code, mod, shift, alt }, context, isSupplied)
  if (!id || isBehindDialog(id) || (COMMANDS[id].editsText && isTyping())) return
  event.preventDefault()
  // A key still held from driving must not start scrubbing the review that follows.
  if (!event.repeat) pressedIn = context
  if (!event.repeat || (COMMANDS[id].repeats && pressedIn === context)) runCommand(id)
}

function onMenu(id: CommandId): void {
  if (COMMANDS[id].editsText && isTyping()) void call('editText', id as Request<'editText'>)
  else if (!isBehindDialog(id)) runCommand(id)
}

/** After a click on a control, Space and Enter belong to the game again. One reached with Tab keeps them. */
function onClick(event: MouseEvent): void {
  if (event.detail > 0 && !isTyping() && !document.activeElement?.matches('select')) focusBoard()
}

export function listenForInput(): void {
  window.addEventListener('keydown', onKeyDown)
  // Before the click as well, or a dialog that it opens would hand the focus back to the button.
  for (const capture of [true, false]) window.addEventListener('click', onClick, { capture })
  on('command', onMenu)
}
