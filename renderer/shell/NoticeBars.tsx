import { CircleAlert, History, X } from 'lucide-react'
import type { ReactElement } from 'react'
import type { RecoveryOffer } from '../../electron/ipc/contract'
import { discardOffer, restoreOffer } from '../document/opening'
import { dismiss, useNotices } from './notices'
import { languageIn, useShell, useT } from './store'

export function Notices(): ReactElement {
  const t = useT()
  const { notices, announcement } = useNotices()
  return (
    <>
      <div className="notices" aria-live="polite">
        {notices.map(({ topic, text, isError }) => (
          <div
            key={topic}
            className={isError ? 'notice is-error' : 'notice'}
            role={isError ? 'alert' : undefined}
            data-testid="notice"
          >
            {isError && <CircleAlert />}
            <p>{text}</p>
            <button className="quiet" aria-label={t('ui.dismiss')} onClick={() => dismiss(topic)}>
              <X />
            </button>
          </div>
        ))}
      </div>
      <div className="unseen" role="status" data-testid="announcement">
        {announcement}
      </div>
    </>
  )
}

export function RecoveryBar({ offers }: { offers: RecoveryOffer[] }): ReactElement {
  const t = useT()
  const language = useShell(languageIn)
  return (
    <section className="recovery" data-testid="recovery" aria-label={t('recovery.label')}>
      {offers.map(({ documentId, title, savedAt }) => (
        <div key={documentId}>
          <History />
          <p>
            {t('recovery.offer', {
              title,
              when: new Date(savedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
            })}
          </p>
          <button className="primary" onClick={() => void restoreOffer(documentId)}>
            {t('recovery.restore')}
          </button>
          <button onClick={() => discardOffer(documentId)}>{t('recovery.discard')}</button>
        </div>
      ))}
    </section>
  )
}
