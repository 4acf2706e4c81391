/** A line of the legend. Its picture fills the square from (0, 0) to (1, 1). */
export interface Key {
  readonly picture: string
  readonly words: string
}

/** One layer of a figure, in pixels from the board's corner, with the keys that explain it. */
export interface Part {
  readonly drawing: string
  readonly keys: readonly Key[]
}
