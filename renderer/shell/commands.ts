// Whatever is on screen supplies the commands that it can carry out. Keys, menus and buttons all come here.
import { useLayoutEffect } from 'react'
import { create } from 'zustand'
import type { CommandId, Context } from '../../core/commands/table'

export interface Handler {
  run(): unknown
  /** Shown as unavailable, but still run: a quick key may be ahead of the state that enables it. */
  idle?: boolean
  checked?: boolean
}

export type Handlers = Partial<Record<CommandId, Handler | Handler['run'] | false | null>>

type Availability = Partial<Record<CommandId, { enabled: boolean; checked: boolean }>>

export const useAvailability = create<Availability>(() => ({}))

const supplied = new Set<Handlers>()
let context: Context = 'home'
let isPublishing = false

function handlerFor(id: CommandId): Handler | undefined {
  const found = [...supplied].map((handlers) => handlers[id]).findLast(Boolean)
  return typeof found === 'function' ? { run: found } : found || undefined
}

function publish(): void {
  isPublishing = false
  const next: Availability = {}
  for (const id of [...supplied].flatMap((handlers) => Object.keys(handlers) as CommandId[]).sort()) {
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

export function useCommands(handlers: Handlers): void {
  useLayoutEffect(() => {
    supplied.add(handlers)
    publishSoon()
    return () => {
      supplied.delete(handlers)
      publishSoon()
    }
  })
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
