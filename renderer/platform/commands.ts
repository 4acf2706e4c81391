// Whatever is on screen supplies the commands that it can carry out. Keys, menus and buttons all come here.
import { useLayoutEffect, useRef } from 'react'
import { create } from 'zustand'
import type { CommandId, Context } from '../../core/commands/table'
import { hasDialog } from './dialogs'

export interface Handler {
  run(): unknown
  /** Shown as unavailable, but still run: a quick key may be ahead of the state that enables it. */
  idle?: boolean
  checked?: boolean
}

export type CommandHandlers = Partial<Record<CommandId, Handler | Handler['run'] | false | null>>

type Availability = Partial<Record<CommandId, { enabled: boolean; checked: boolean }>>

export const useAvailability = create<Availability>(() => ({}))

/**
 * When several parts of the page supply one command, the one that comes first here runs. A dialog blocks all
 * others but Quit.
 */
const PRIORITIES = ['dialog', 'view', 'screen', 'app'] as const
export type Priority = (typeof PRIORITIES)[number]

interface Supply {
  readonly priority: Priority
  handlers(): CommandHandlers
}

const supplied = new Set<Supply>()
let context: Context = 'home'
let isPublishing = false

function suppliesOf(id: CommandId): Supply[] {
  const rank = ({ priority }: Supply): number => PRIORITIES.indexOf(priority)
  return [...supplied].filter((supply) => supply.handlers()[id]).sort((a, b) => rank(a) - rank(b))
}

function handlerFor(id: CommandId): Handler | undefined {
  const found = suppliesOf(id).at(0)?.handlers()[id]
  return typeof found === 'function' ? { run: found } : found || undefined
}

export function isSupplied(id: CommandId): boolean {
  return suppliesOf(id).length > 0
}

export function isBehindDialog(id: CommandId): boolean {
  return hasDialog() && id !== 'quit' && suppliesOf(id).at(0)?.priority !== 'dialog'
}

function publish(): void {
  isPublishing = false
  const next: Availability = {}
  const ids = new Set([...supplied].flatMap((supply) => Object.keys(supply.handlers()) as CommandId[]))
  for (const id of [...ids].sort()) {
    const [first, second] = suppliesOf(id)
    if (second && first.priority === second.priority)
      console.error(`two in the ${first.priority} supply ${id}`)
    const handler = handlerFor(id)
    if (handler) next[id] = { enabled: !handler.idle, checked: handler.checked ?? false }
  }
  if (JSON.stringify(next) !== JSON.stringify(useAvailability.getState()))
    useAvailability.setState(next, true)
}

function publishSoon(): void {
  if (!isPublishing) queueMicrotask(publish)
  isPublishing = true
}

/** Returns the way to withdraw them. */
export function supplyCommands(priority: Priority, handlers: Supply['handlers']): () => void {
  const supply = { priority, handlers }
  supplied.add(supply)
  publishSoon()
  return () => {
    supplied.delete(supply)
    publishSoon()
  }
}

/** They are registered once. A later render swaps the handlers, and is published only if a menu or a button would change. */
export function useCommands(priority: Priority, handlers: CommandHandlers): void {
  const latest = useRef({ handlers, look: '' })
  useLayoutEffect(() => {
    const look = JSON.stringify(handlers, (_key, value: unknown) => typeof value === 'function' || value)
    if (look !== latest.current.look) publishSoon()
    latest.current = { handlers, look }
  })
  useLayoutEffect(() => supplyCommands(priority, () => latest.current.handlers), [priority])
}

export function runCommand(id: CommandId): void {
  void handlerFor(id)?.run()
}

export function useKeyContext(next: Context): void {
  useLayoutEffect(() => {
    context = next
  }, [next])
}

export function keyContext(): Context {
  return context
}
