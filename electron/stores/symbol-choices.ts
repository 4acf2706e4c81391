// What other people's symbols were last said to mean, so that the next map of the same kind is offered the same.
import * as z from 'zod'
import type { Choices } from '../../core/formats/symbols/choose'
import { choices } from '../ipc/schemas'
import type { Profile } from './profile'

const NAME = 'symbols.json'
const SCHEMA = z.object({ version: z.literal(1), earlier: z.array(choices) })
const MOST_KEPT = 100

const keyOf = (chosen: Choices): string => JSON.stringify(chosen.map(([symbol]) => symbol).sort())

export class SymbolChoices {
  private loaded?: readonly Choices[]

  constructor(private readonly profile: Profile) {}

  /** The latest first. */
  get earlier(): readonly Choices[] {
    return (this.loaded ??= this.profile.read(NAME, SCHEMA)?.earlier ?? [])
  }

  keep(chosen: Choices): void {
    this.loaded = [chosen, ...this.earlier.filter((old) => keyOf(old) !== keyOf(chosen))].slice(0, MOST_KEPT)
    void this.profile.write(NAME, { version: 1, earlier: this.loaded })
  }
}
