/** ⌊4 × 1.1^level⌋ in whole numbers, since floating point is a point out at levels that a long game reaches. */
export function exactHitPoints(level: number): bigint {
  return (4n * 11n ** BigInt(level)) / 10n ** BigInt(level)
}

const known: number[] = []

/**
 * Exact up to level 370. No game gets that far: a level is reached only by killing those before it,
 * and the most damage that the limits allow, 500 × 10,000 a second to each ant, runs out before level 290.
 */
export function hitPoints(level: number): number {
  return (known[level] ??= Number(exactHitPoints(level)))
}
