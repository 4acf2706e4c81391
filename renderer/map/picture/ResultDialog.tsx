import { Copy, Download } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { drawResult, type Result } from '../../../core/figure/result'
import { mapResult } from '../../../core/text/result'
import { sharedMap } from '../../model/map/copies'
import type { MapModel } from '../../model/map/map'
import { bestScore } from '../../model/map/result'
import { outwardTitle } from '../../model/outward-title'
import { copyResult } from '../../model/sharing'
import { closing, showDialog } from '../../platform/dialogs'
import { useT } from '../../platform/words'
import { Dialog } from '../../ui/Dialog'
import { stageOf } from '../context'
import { addressOf, copyPicture, savePicture } from './export'

function ResultDialog({ map, result }: { map: MapModel; result: Result }): ReactElement {
  const t = useT()
  const { title, optimum } = result
  const figure = useMemo(() => drawResult(map.edits.content, t, result), [map, t, result])
  const copyText = (): Promise<void> =>
    copyResult(map.bridge, sharedMap(map), (link) => mapResult(t, title, result, optimum, link))
  return (
    <Dialog title={t('result.share')}>
      <img
        className="result-picture"
        src={addressOf(figure)}
        alt={t('result.picture')}
        data-testid="result-picture"
      />
      <button
        type="button"
        className="primary"
        data-testid="copy-picture"
        onClick={closing(() => copyPicture(figure))}
      >
        <Copy />
        {t('result.copyPicture')}
      </button>
      <div className="button-row">
        <button
          type="button"
          data-testid="save-png"
          onClick={closing(() => savePicture(figure, 'png', t('result.fileName', { title })))}
        >
          <Download />
          {t('result.savePicture')}
        </button>
        <button type="button" data-testid="copy-result" onClick={closing(copyText)}>
          <Copy />
          {t('result.copyText')}
        </button>
      </div>
    </Dialog>
  )
}

export async function showResultDialog(map: MapModel, optimum: number): Promise<void> {
  const score = await bestScore(map, optimum)
  const result = { ...score, optimum, title: outwardTitle(map), landscape: stageOf(map).landscape }
  showDialog(<ResultDialog map={map} result={result} />)
}
