import { emptyDraft, type Board, type Draft } from './draft'
import { cellsInRect, indexOf, isInside, minus, ORIGIN, plus, rectHolds } from './geometry'
import type { Facing, Point, Rect, Size } from './geometry'
import { removePieces } from './paint'
import { GROUND, PIECES, type Piece } from './tiles'

/** Copies `from` into `tiles` with its top left at `at`, dropping what falls outside. */
function blit(from: Board, { width, height, tiles }: Board, at: Point): void {
  const left = Math.max(0, -at.x)
  const right = Math.min(from.width, width - at.x)
  if (left >= right) return
  for (let y = Math.max(0, -at.y); y < Math.min(from.height, height - at.y); y++) {
    const row = from.tiles.subarray(y * from.width + left, y * from.width + right)
    tiles.set(row, (y + at.y) * width + at.x + left)
  }
}

function shiftedPiece(cell: Point | null, shift: Point, size: Size): Point | null {
  return cell && isInside(size, plus(cell, shift)) ? plus(cell, shift) : null
}

/** The draft as seen through a frame, which may reach past its edges: both cropping and resizing. */
export function reframe(draft: Draft, frame: Rect): Draft {
  const { width, height } = frame
  const shift = minus(ORIGIN, frame)
  const board = { width, height, tiles: new Uint8Array(width * height) }
  blit(draft, board, shift)
  return {
    ...draft,
    ...board,
    tank: shiftedPiece(draft.tank, shift, frame),
    star: shiftedPiece(draft.star, shift, frame),
  }
}

export function piecesOutside(draft: Draft, frame: Rect): Piece[] {
  return PIECES.filter((piece) => {
    const cell = draft[piece]
    return cell !== null && !rectHolds(frame, cell)
  })
}

/** Lays a clip over the draft. A piece in the clip moves there; one under the clip stays on its own ground. */
export function stamp(draft: Draft, clip: Draft, at: Point): Draft {
  const tiles = draft.tiles.slice()
  blit(clip, { ...draft, tiles }, at)
  const tank = shiftedPiece(clip.tank, at, draft)
  const star = shiftedPiece(clip.star, at, draft)
  const taken = [tank, star].flatMap((cell) => (cell ? [indexOf(draft, cell)] : []))
  const kept = removePieces(draft, (cell) => taken.includes(indexOf(draft, cell)))
  const result = { ...draft, tiles, tank: tank ?? kept.tank, star: star ?? kept.star }
  for (const cell of [result.tank, result.star]) if (cell) tiles[indexOf(draft, cell)] = GROUND
  return tank ? { ...result, facing: clip.facing } : result
}

export function clearRegion(draft: Draft, region: Rect): Draft {
  return removePieces(stamp(draft, emptyDraft(region), region), (cell) => rectHolds(region, cell))
}

export type Transform = 'flipHorizontal' | 'flipVertical' | 'rotate'

const TURNED: Record<Transform, Record<Facing, Facing>> = {
  flipHorizontal: { up: 'up', right: 'left', down: 'down', left: 'right' },
  flipVertical: { up: 'down', right: 'right', down: 'up', left: 'left' },
  rotate: { up: 'right', right: 'down', down: 'left', left: 'up' },
}

/** Rotation is a quarter turn clockwise. The tank's facing turns with its clip. */
export function transform(clip: Draft, kind: Transform): Draft {
  const { width, height } = clip
  const size = kind === 'rotate' ? { width: height, height: width } : { width, height }
  const move = {
    flipHorizontal: ({ x, y }: Point): Point => ({ x: width - 1 - x, y }),
    flipVertical: ({ x, y }: Point): Point => ({ x, y: height - 1 - y }),
    rotate: ({ x, y }: Point): Point => ({ x: height - 1 - y, y: x }),
  }[kind]
  const tiles = new Uint8Array(clip.tiles.length)
  for (const cell of cellsInRect({ ...ORIGIN, width, height })) {
    tiles[indexOf(size, move(cell))] = clip.tiles[indexOf(clip, cell)]
  }
  return {
    ...clip,
    ...size,
    tiles,
    tank: clip.tank && move(clip.tank),
    star: clip.star && move(clip.star),
    facing: clip.tank ? TURNED[kind][clip.facing] : clip.facing,
  }
}
