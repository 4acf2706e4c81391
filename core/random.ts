/** Integer arithmetic only, so a seed gives the same numbers on every platform. */
export interface Random {
  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number
  /** Both ends included. */
  between(least: number, most: number): number
  chance(percent: number): boolean
  pick<Item>(items: readonly Item[]): Item
}

/** The sfc32 generator. Its 128-bit state keeps the streams of different seeds apart. */
export function seededRandom(seed: number): Random {
  let [a, b, c, counter] = [0x9e3779b9, seed | 0, 0x243f6a88, 1]
  const next = (): number => {
    const result = (a + b + counter) | 0
    counter = (counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + result) | 0
    return result >>> 0
  }
  for (let i = 0; i < 16; i++) next()

  const below = (bound: number): number => {
    // Numbers in the last, partial block would favour the low results.
    const usable = 2 ** 32 - (2 ** 32 % bound)
    let value = next()
    while (value >= usable) value = next()
    return value % bound
  }
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    chance: (percent) => below(100) < percent,
    pick: (items) => items[below(items.length)],
  }
}
