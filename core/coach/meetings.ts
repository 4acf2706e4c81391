/** The places in each of two lists of cells where they come together, in the order of the first. */
export function* meetings(one: readonly number[], other: readonly number[]): Generator<[number, number]> {
  const visits = new Map<number, number[]>()
  for (const [j, cell] of other.entries()) visits.set(cell, [...(visits.get(cell) ?? []), j])
  for (const [i, cell] of one.entries()) {
    for (const j of visits.get(cell) ?? []) if (i === 0 || one[i - 1] !== other[j - 1]) yield [i, j]
  }
}
