import { Dices } from 'lucide-react'
import type { ReactElement } from 'react'
import { MAX_SEED } from '../../core/seed'
import { useT } from '../platform/words'
import { NumberField } from './fields'

/** Short enough to read out to a neighbour. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 100_000)
}

export function SeedField({
  value,
  onChange,
}: {
  value: number
  onChange(this: void, seed: number): void
}): ReactElement {
  const t = useT()
  const reseed = t('random.reseed')
  return (
    <div className="field-with-button">
      <NumberField label={t('random.seed')} value={value} least={0} most={MAX_SEED} onChange={onChange} />
      <button type="button" aria-label={reseed} title={reseed} onClick={() => onChange(freshSeed())}>
        <Dices />
      </button>
    </div>
  )
}
