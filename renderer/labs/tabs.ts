import type { LabName } from '../../core/labs/names'
import type { MessageKey } from '../../core/text/translate'

export const MODE_COMMANDS = {
  edit: 'modeEdit',
  play: 'modeManual',
  watch: 'modeAuto',
  compare: 'modeCompare',
} as const

export type LabMode = keyof typeof MODE_COMMANDS

/** Each mode with the words on its tab. */
export type Tabs<Mode extends LabMode> = readonly (readonly [Mode, MessageKey])[]

export const LAB_TABS = {
  ants: [
    ['edit', 'lab.edit'],
    ['watch', 'lab.watch'],
  ],
  xiangqi: [
    ['edit', 'lab.edit'],
    ['play', 'xiangqi.tryTab'],
  ],
  snake: [
    ['edit', 'lab.edit'],
    ['play', 'snake.playTab'],
    ['watch', 'lab.watch'],
    ['compare', 'snake.compareTab'],
  ],
} as const satisfies Record<LabName, Tabs<LabMode>>
