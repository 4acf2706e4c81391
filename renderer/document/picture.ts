import { piecesPainter, routePainter } from '../board/overlays'
import { terrainPainter } from '../board/terrain'
import { paintWhole, stacked } from '../board/view'
import { call } from '../bridge'
import { noteHelp } from '../play/help'
import { player } from '../play/runs'
import { bestRouteIn, useSolve } from '../play/solve'
import { reportSave } from '../shell/saving'
import { useDisplay } from '../ui/display'
import { suggestionWith } from './saving'
import { settledDocument } from './store'

const CELL_PIXELS = 64
const MOST_PIXELS = 4096

export async function exportPicture(withRoutes: boolean): Promise<void> {
  const { draft } = settledDocument().history
  const best = withRoutes && bestRouteIn(useSolve.getState())
  const record = player.store.getState()?.record
  const driven = withRoutes && record && record.corners.length > 1 && record
  if (best) noteHelp()

  const canvas = document.createElement('canvas')
  const side = Math.min(MOST_PIXELS, CELL_PIXELS * Math.max(draft.width, draft.height))
  const paint = stacked(
    terrainPainter(draft),
    best && routePainter(draft, best.corners, 'best', Boolean(driven)),
    driven && routePainter(draft, driven.corners, 'player', Boolean(best)),
    piecesPainter(draft),
  )
  paintWhole(canvas, draft, { width: side, height: side }, useDisplay.getState().palette, paint)
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!blob) throw new Error('the picture could not be encoded')
  reportSave(
    await call('savePicture', {
      png: new Uint8Array(await blob.arrayBuffer()),
      suggestion: suggestionWith(''),
    }),
  )
}
