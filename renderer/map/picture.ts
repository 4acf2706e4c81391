import { piecesPainter, routePainter } from '../board/overlays'
import { terrainPainter } from '../board/terrain'
import { paintWhole, stacked } from '../board/view'
import { MapModel } from '../model/map/map'
import { reportSave } from '../model/report-save'
import { call } from '../platform/bridge'
import { useDisplay } from '../ui/display'

const CELL_PIXELS = 64
const MOST_PIXELS = 4096

export async function exportPicture(map: MapModel, withRoutes: boolean): Promise<void> {
  map.settle()
  const draft = map.edits.content
  const best = withRoutes && map.solving.route
  const record = map.driving.channel.run?.record
  const driven = withRoutes && record && record.corners.length > 1 && record
  if (best) map.driving.noteHelp()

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
      suggestion: map.keeper.suggestion(),
    }),
  )
}
