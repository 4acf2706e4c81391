import { Bug } from 'lucide-react'
import type { ReactElement } from 'react'
import { showDialog } from '../../platform/dialogs'
import { useT } from '../../platform/words'
import { useLab } from '../context'
import { HuntDialog } from './HuntDialog'

export function HuntButton(): ReactElement {
  const t = useT()
  const lab = useLab('ants')
  return (
    <button data-testid="compare-output" onClick={() => showDialog(<HuntDialog lab={lab} />)}>
      <Bug />
      {t('ants.hunt.title')}
    </button>
  )
}
