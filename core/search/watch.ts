/**
 * Long searches call this every few milliseconds with the amount of work done since the last call.
 * It reports progress, and cancels the search by throwing.
 */
export type Watch = (work: number) => void

export const UNWATCHED: Watch = () => {}

/** How much work passes between calls. */
export const WATCH_EVERY = 1 << 13
