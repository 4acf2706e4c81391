import { useEffect, useState, type ReactElement } from 'react'
import type { OpenOutcome } from '../../electron/ipc/contract'
import { Thumbnail } from '../board/Thumbnail'
import { call } from '../bridge'
import { useT } from '../shell/store'
import { Dialog } from '../ui/Dialog'
import { NumberField } from '../ui/fields'
import { openFrom } from './opening'

export function CaseDialog({
  documentId,
  fileName,
  cases,
}: Extract<OpenOutcome, { kind: 'cases' }>): ReactElement {
  const t = useT()
  const [caseNumber, setCaseNumber] = useState(1)
  const [shown, setShown] = useState<OpenOutcome>()
  useEffect(() => void call('openCase', { documentId, caseNumber }).then(setShown), [documentId, caseNumber])
  const open = async (): Promise<void> => openFrom(await call('openCase', { documentId, caseNumber }))
  return (
    <Dialog title={t('cases.title')} confirm={{ text: t('dialog.openButton'), run: open }}>
      <p>{t('cases.body', { name: fileName ?? t('map.pasted'), cases })}</p>
      <NumberField
        label={t('cases.number')}
        value={caseNumber}
        least={1}
        most={cases}
        onChange={setCaseNumber}
      />
      <div className="preview">
        {shown?.kind === 'map' && <Thumbnail puzzle={shown.map.draft} width={300} height={180} />}
      </div>
    </Dialog>
  )
}
