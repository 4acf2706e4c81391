import { Dices } from 'lucide-react'
import type { ReactElement } from 'react'
import { MAX_SEED } from '../../../core/terms/seed'
import { FILL_SIDES } from '../../../core/terms/snake'
import { useT } from '../../shell/store'
import { NumberField, Segmented, SizeFields } from '../../ui/fields'
import { setOptions, useOptions } from './options'

/** Short enough to read out to a neighbour. */
const RANDOM_SEEDS = 100_000

export function GameFields(): ReactElement {
  const t = useT()
  const { kind, size, seed } = useOptions()
  const reseed = t('random.reseed')
  return (
    <>
      <Segmented
        label={t('snake.game')}
        options={['classic', 'fill']}
        value={kind}
        textOf={(option) => t(`snake.kind.${option}`)}
        onChange={(next) => setOptions({ kind: next })}
      />
      {kind === 'fill' && (
        <SizeFields value={size} {...FILL_SIDES} onChange={(next) => setOptions({ size: next })} />
      )}
      <div className="field-with-button">
        <NumberField
          label={t('snake.column.seed')}
          value={seed}
          least={0}
          most={MAX_SEED}
          onChange={(next) => setOptions({ seed: next })}
        />
        <button
          aria-label={reseed}
          title={reseed}
          onClick={() => setOptions({ seed: Math.floor(Math.random() * RANDOM_SEEDS) })}
        >
          <Dices />
        </button>
      </div>
    </>
  )
}
