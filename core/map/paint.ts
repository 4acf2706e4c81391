import { pieceAt, tileAt, type Draft } from './draft'
import { indexOf, isInside, samePoint, type Point } from './geometry'
import { GROUND, PIECES, TILES, type Piece, type TileName } from './tiles'

export type Brush = TileName | Piece

/** Ground comes last, as the eraser. */
export const BRUSHES: readonly Brush[] = [
  ...TILES.map(({ name }) => name).filter((name) => name !== 'ground'),
  ...PIECES,
  'ground',
]

export function isPiece(brush: Brush): brush is Piece {
  return brush === 'tank' || brush === 'star'
}

export function brushAt(draft: Draft, cell: Point): Brush {
  return pieceAt(draft, cell) ?? TILES[tileAt(draft, cell)].name
}

/** Paint goes round the tank and the star, so a wide stroke cannot lose them. */
function withTiles(draft: Draft, tiles: Uint8Array): Draft {
  for (const piece of PIECES) {
    const cell = draft[piece]
    if (cell) tiles[indexOf(draft, cell)] = GROUND
  }
  return { ...draft, tiles }
}

export function paint(draft: Draft, cells: Iterable<Point>, tile: number): Draft {
  let tiles: Uint8Array | undefined
  for (const cell of cells) {
    if (!isInside(draft, cell) || tileAt(draft, cell) === tile) continue
    tiles ??= draft.tiles.slice()
    tiles[indexOf(draft, cell)] = tile
  }
  return tiles ? withTiles(draft, tiles) : draft
}

export function removePieces(draft: Draft, isRemoved: (cell: Point) => boolean): Draft {
  return PIECES.reduce((result, piece) => {
    const cell = draft[piece]
    return cell && isRemoved(cell) ? { ...result, [piece]: null } : result
  }, draft)
}

/** Clears the cell for the piece. The other piece's cell is refused. */
export function placePiece(draft: Draft, piece: Piece, cell: Point): Draft {
  if (!isInside(draft, cell) || samePoint(draft.tank, cell) || samePoint(draft.star, cell)) return draft
  return { ...paint(draft, [cell], GROUND), [piece]: cell }
}

export function floodFill(draft: Draft, start: Point, tile: number): Draft {
  if (!isInside(draft, start) || tileAt(draft, start) === tile) return draft
  const { width } = draft
  const old = tileAt(draft, start)
  const tiles = draft.tiles.slice()
  const pending: number[] = []
  const reach = (index: number): void => {
    if (tiles[index] !== old) return
    tiles[index] = tile
    pending.push(index)
  }
  reach(indexOf(draft, start))
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (index % width > 0) reach(index - 1)
    if (index % width < width - 1) reach(index + 1)
    if (index >= width) reach(index - width)
    if (index + width < tiles.length) reach(index + width)
  }
  return withTiles(draft, tiles)
}

export function clearTiles(draft: Draft): Draft {
  return { ...draft, tiles: new Uint8Array(draft.tiles.length) }
}
