import { ClipboardPaste, Copy } from 'lucide-react'
import type { ReactElement } from 'react'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { useLab } from '../context'

export function MoveButtons(): ReactElement {
  const t = useT()
  const lab = useLab('snake')
  return (
    <div className="button-row">
      <CommandButton id="copy" icon={Copy} text={t('snake.copyMoves')} />
      <button data-testid="paste-output" onClick={() => void lab.pasteOutput()}>
        <ClipboardPaste />
        {t('snake.pasteMoves')}
      </button>
    </div>
  )
}
