import { appliesIn, COMMAND_IDS, COMMANDS, type CommandId, type Context } from './table'

export interface KeyPress {
  readonly key: string
  readonly code: string
  /** Ctrl, or ⌘ on a Mac. */
  readonly mod: boolean
  readonly shift: boolean
  readonly alt: boolean
}

const SIGN_AT: Partial<Record<string, string>> = {
  Equal: '=',
  Minus: '-',
  Comma: ',',
  BracketLeft: '[',
  BracketRight: ']',
  NumpadEnter: 'Enter',
}

/** The letter typed, or the key's place where the layout or an input method types no Latin letter. */
function nameOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase()
  // AZERTY needs Shift for its digits, so the top row goes by place.
  if (code.startsWith('Digit')) return code.slice(5)
  if (key === ' ') return 'Space'
  const typesNothingKnown = key === 'Process' || key === 'Unidentified' || /[^ -~]/.test(key)
  return typesNothingKnown ? (SIGN_AT[code] ?? code.replace(/^Key/, '')) : key
}

/** The command that hears a key press. Driving goes by place, and wins over a letter on the same key. */
export function commandFor(
  press: KeyPress,
  context: Context,
  isSupplied: (id: CommandId) => boolean = () => false,
): CommandId | undefined {
  if (press.alt) return undefined
  const ownerOf = (keys: string): CommandId | undefined => {
    const ids = COMMAND_IDS.filter((id) => COMMANDS[id].keys?.includes(keys) && appliesIn(id, context))
    return ids.find((id) => COMMANDS[id].borrows && isSupplied(id)) ?? ids.find((id) => !COMMANDS[id].borrows)
  }
  const name = nameOf(press)
  if (!press.mod) return ownerOf(`@${press.code}`) ?? ownerOf(name)
  return ownerOf(press.shift && /^[A-Z]$/.test(name) ? `Mod+Shift+${name}` : `Mod+${name}`)
}

const ARROWS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
}

export function keyLabel(keys: string, isMac: boolean): string {
  const plain = ARROWS[keys] ?? keys.replace('@Key', '')
  return isMac ? plain.replace('Mod+', '⌘').replace('Shift+', '⇧') : plain.replace('Mod', 'Ctrl')
}
