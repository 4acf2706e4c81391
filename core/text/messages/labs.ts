import type { Messages } from './table'

export const LABS = {} as const satisfies Messages
