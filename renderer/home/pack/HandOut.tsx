// Turns the teacher's pack into the students' file.
import { GraduationCap, Send } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { describeUnmarkable } from '../../../core/class/describe'
import type { Translate } from '../../../core/text/translate'
import type { Desk } from '../../model/desk'
import { HANDOUT_FORMS, type HandoutForm, type PackModel } from '../../model/pack'
import { showDialog } from '../../platform/dialogs'
import { useCall } from '../../platform/useCall'
import { useT } from '../../platform/words'
import { Dialog } from '../../ui/Dialog'
import { Checkbox, Segmented } from '../../ui/fields'
import type { MenuItem } from '../../ui/Menu'

const MOST_LISTED = 5

function HandOutDialog({ pack }: { pack: PackModel }): ReactElement {
  const t = useT()
  const { maps, vary } = useStore(pack.edits.store, ({ history }) => history.content)
  const [form, setForm] = useState<HandoutForm>('page')
  const drafts = useMemo(() => maps.map(({ draft }) => draft), [maps])
  const { reply: unmarkable, status } = useCall('checkHomework', drafts)
  const confirm = {
    text: t('handOut.save'),
    disabled: unmarkable?.length !== 0,
    run: () => pack.handOut(form),
  }
  return (
    <Dialog title={t('handOut.title', { name: pack.title() })} confirm={confirm}>
      <p className="muted">{t('handOut.about')}</p>
      <Segmented<HandoutForm>
        label={t('handOut.form')}
        options={HANDOUT_FORMS}
        value={form}
        textOf={(each) => t(`handOut.${each}`)}
        onChange={setForm}
      />
      <p className="muted small">{t(`handOut.about.${form}`)}</p>
      <Checkbox
        label={t('handOut.vary')}
        checked={vary}
        onChange={(checked) => pack.change({ vary: checked })}
      />
      <p className="muted small">{t('handOut.aboutVary')}</p>
      <div
        className={unmarkable?.length ? 'callout is-warning' : 'callout'}
        role="status"
        data-testid="markable"
      >
        {!unmarkable && t(status === 'failed' ? 'ui.failed' : 'handOut.checking')}
        {unmarkable?.length === 0 && t('handOut.markable', { count: maps.length })}
        {unmarkable?.slice(0, MOST_LISTED).map((found) => (
          <p key={found.map}>{describeUnmarkable(t, found)}</p>
        ))}
        {Boolean(unmarkable?.length) && <p>{t('handOut.mendFirst')}</p>}
      </div>
    </Dialog>
  )
}

/** For a pack that is not known to be a homework. */
export function handOutItems(desk: Desk, pack: PackModel, t: Translate): MenuItem[] {
  return [
    { text: t('handOut.button'), testId: 'hand-out', run: () => showDialog(<HandOutDialog pack={pack} />) },
    { text: t('handOut.try'), testId: 'try-homework', run: () => desk.tryAsStudent(pack) },
  ]
}

export function HandOut({ desk, pack }: { desk: Desk; pack: PackModel }): ReactElement {
  const t = useT()
  const { maps, homework } = useStore(pack.edits.store, ({ history }) => history.content)
  return (
    <>
      <h2>{t('class.homework')}</h2>
      <button
        className={maps.length > 0 ? 'primary' : undefined}
        data-testid="hand-out"
        disabled={maps.length === 0}
        onClick={() => showDialog(<HandOutDialog pack={pack} />)}
      >
        <Send />
        {t('handOut.button')}
      </button>
      <button
        data-testid="try-homework"
        disabled={maps.length === 0}
        onClick={() => void desk.tryAsStudent(pack)}
      >
        <GraduationCap />
        {t('handOut.try')}
      </button>
      {homework && (
        <>
          <p className="muted small">{t('handOut.isHandout')}</p>
          <button onClick={() => pack.change({ homework: false })}>{t('handOut.makeOwn')}</button>
        </>
      )}
    </>
  )
}
