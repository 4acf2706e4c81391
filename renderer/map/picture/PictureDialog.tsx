import { Copy } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { FIGURE_STYLES, type FigureStyle } from '../../../core/figure/inks'
import type { MapModel } from '../../model/map/map'
import { showDialog } from '../../platform/dialogs'
import { useT } from '../../platform/words'
import { Dialog } from '../../ui/Dialog'
import { Segmented } from '../../ui/fields'
import { addressOf, copyPicture, figureOf, savePicture, snapshotsOf, type Snapshot } from './export'

const BARE = 'bare'

function PictureDialog({ map, boards }: { map: MapModel; boards: Snapshot[] }): ReactElement {
  const t = useT()
  const [style, setStyle] = useState<FigureStyle>('screen')
  const [choice, setChoice] = useState('0')
  const shown = useMemo(
    (): Snapshot => (choice === BARE ? { puzzle: boards[0].puzzle } : boards[Number(choice)]),
    [boards, choice],
  )
  const figure = useMemo(() => figureOf(map, shown, style), [map, shown, style])
  const boardName = (side: string): string =>
    (boards.length > 1 && boards[Number(side)].name) || t('picture.onScreen')
  const closing = (run: () => Promise<void>) => (): void => {
    showDialog(null)
    void run()
  }

  return (
    <Dialog title={t('picture.title')} isWide>
      <div className="picture-export">
        <img src={addressOf(figure)} alt={t('picture.preview')} data-testid="picture-preview" />
        <div>
          <Segmented
            label={t('picture.shows')}
            options={[...boards.map((_, side) => String(side)), BARE]}
            value={choice}
            textOf={(option) => (option === BARE ? t('picture.bare') : boardName(option))}
            onChange={(option) => setChoice(option)}
          />
          <Segmented
            label={t('picture.style')}
            options={FIGURE_STYLES}
            value={style}
            textOf={(option) => t(`picture.${option}`)}
            onChange={(option) => setStyle(option)}
          />
          <p className="muted small">{t('picture.about')}</p>
          <button type="button" data-testid="copy-picture" onClick={closing(() => copyPicture(map, figure))}>
            <Copy />
            {t('picture.copy')}
          </button>
          {(['svg', 'png'] as const).map((type) => (
            <button
              key={type}
              type="button"
              className={type === 'png' ? 'primary' : undefined}
              data-testid={`save-${type}`}
              onClick={closing(() => savePicture(map, figure, type, shown.name))}
            >
              {t('picture.save', { type: type.toUpperCase() })}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  )
}

export function showPictureDialog(map: MapModel): void {
  showDialog(<PictureDialog map={map} boards={snapshotsOf(map)} />)
}
