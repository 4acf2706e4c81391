import type { Messages } from './table'

export const LEVELS = {} as const satisfies Messages
