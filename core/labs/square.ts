/** A place as the judges' problems give it: the row first. */
export interface Square {
  readonly row: number
  readonly column: number
}

export function sameSquare(a: Square | null, b: Square | null): boolean {
  return a?.row === b?.row && a?.column === b?.column
}

export function formatSquare({ row, column }: Square): string {
  return `${row} ${column}`
}
