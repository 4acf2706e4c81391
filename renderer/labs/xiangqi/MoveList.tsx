import type { ReactElement } from 'react'
import type { GeneralMove } from '../../../core/labs/xiangqi/verdict'
import type { Square } from '../../../core/labs/square'
import { useT } from '../../platform/words'
import { showSquare } from '../marks'
import { describeMove, facingOf } from './reasons'

interface Props {
  from: Square
  moves: readonly GeneralMove[]
  /** The move that the board shows as made. */
  shown: GeneralMove | null
  onShow(this: void, move: GeneralMove | null): void
}

export function MoveList({ from, moves, shown, onShow }: Props): ReactElement {
  const t = useT()
  return (
    <div className="moves" data-testid="moves">
      {moves.map((move) => (
        <button
          key={showSquare(move.to)}
          aria-pressed={move === shown}
          onClick={() => onShow(move === shown ? null : move)}
        >
          <strong>{t(`xiangqi.move.${facingOf(from, move.to)}`, { to: showSquare(move.to) })}</strong>
          {move.attacks.length > 0 ? (
            <span className="tag is-loss">{t('xiangqi.taken')}</span>
          ) : (
            <span className="tag is-optimal">{t('xiangqi.safe')}</span>
          )}
          <span className="muted small">
            {move.captures?.kind === 'G' ? t('xiangqi.facing') : describeMove(t, move)}
          </span>
        </button>
      ))}
    </div>
  )
}
