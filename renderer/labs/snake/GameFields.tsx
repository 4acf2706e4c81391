import type { ReactElement } from 'react'
import { FILL_SIDES } from '../../../core/labs/snake/limits'
import { useT } from '../../platform/words'
import { Segmented, SizeFields } from '../../ui/fields'
import { SeedField } from '../../ui/SeedField'
import { useOptions } from './options'

export function GameFields({ seed }: { seed: 'seed' | 'firstSeed' }): ReactElement {
  const t = useT()
  const [{ kind, size, [seed]: value }, setOptions] = useOptions()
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
      <SeedField value={value} onChange={(next) => setOptions({ [seed]: next })} />
    </>
  )
}
