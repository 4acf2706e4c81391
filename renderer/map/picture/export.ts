import { drawFigure, type Figure } from '../../../core/figure/figure'
import type { FigureStyle } from '../../../core/figure/inks'
import type { Puzzle } from '../../../core/map/draft'
import { createCanvas, penOf } from '../../board/view'
import type { MapModel } from '../../model/map/map'
import { outwardTitle } from '../../model/outward-title'
import { reportSave } from '../../model/report-save'
import { call } from '../../platform/bridge'
import { notify } from '../../platform/notices'
import { t } from '../../platform/words'
import { useDisplay } from '../../ui/display'
import { stageOf } from '../context'
import { shownOf, type Shown } from './on-screen'

/** Enough for 300 dots an inch across half a page, from the smallest figure. */
const PNG_SCALE = 3
const MOST_PNG_SIDE = 4600

export type Snapshot = Shown & { readonly puzzle: Puzzle }

/** What is on screen now. Playback may go on behind the dialog. */
export function snapshotsOf(map: MapModel): Snapshot[] {
  map.settle()
  return shownOf(map).map((shown) => ({ puzzle: map.edits.content, ...shown }))
}

export function figureOf(map: MapModel, { puzzle, name, ...layers }: Snapshot, style: FigureStyle): Figure {
  const title = [outwardTitle(map), name].filter(Boolean).join(' · ')
  const { isDark } = useDisplay.getState().palette
  return drawFigure(puzzle, t, { ...layers, title, style, isDark, landscape: stageOf(map).landscape })
}

export function addressOf({ svg }: Figure): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

async function pngOf(figure: Figure): Promise<Uint8Array> {
  const image = Object.assign(new Image(), { src: addressOf(figure) })
  await image.decode()
  // A whole number keeps the cells of a large map the same size.
  const fit = Math.floor(MOST_PNG_SIDE / Math.max(figure.width, figure.height))
  const scale = Math.max(1, Math.min(PNG_SCALE, fit))
  const canvas = createCanvas({ width: scale * figure.width, height: scale * figure.height })
  penOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height)
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!blob) throw new Error('the picture could not be encoded')
  return new Uint8Array(await blob.arrayBuffer())
}

export async function savePicture(figure: Figure, type: 'svg' | 'png', suggestion: string): Promise<void> {
  const content = type === 'svg' ? new TextEncoder().encode(figure.svg) : await pngOf(figure)
  reportSave(await call('export', { content, type, suggestion }))
}

export async function copyPicture(figure: Figure): Promise<void> {
  await call('copyPicture', await pngOf(figure))
  notify({ topic: 'clipboard', text: t('picture.copied') })
}

export function copyPictureOf(map: MapModel): Promise<void> {
  return copyPicture(figureOf(map, snapshotsOf(map)[0], 'screen'))
}
